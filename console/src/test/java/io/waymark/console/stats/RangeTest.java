package io.waymark.console.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.console.form.Form;
import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;

class RangeTest {
    private static final Instant NOW = Instant.parse("2030-03-31T22:30:00Z");
    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

    @Test
    void aPresetIsWholeDaysOnTheViewersClockAcrossAClockChange() {
        assertThat(Range.of(Form.parse("range=7d"), NOW, BERLIN))
                .isEqualTo(new Range(
                        "7d", Instant.parse("2030-03-25T23:00:00Z"), Instant.parse("2030-04-01T22:00:00Z"), false));
    }

    @Test
    void pickedDatesIncludeTheLastDayAndAShortRangeIsHourly() {
        assertThat(Range.of(Form.parse("from=2030-03-31&to=2030-03-31"), NOW, BERLIN))
                .isEqualTo(new Range(
                        "", Instant.parse("2030-03-30T23:00:00Z"), Instant.parse("2030-03-31T22:00:00Z"), true));
    }

    @Test
    void aBackwardRangeIsRefused() {
        assertThatThrownBy(() -> Range.of(Form.parse("from=2030-03-02&to=2030-03-01"), NOW, BERLIN))
                .hasMessage("The range ends before it starts.");
    }
}
