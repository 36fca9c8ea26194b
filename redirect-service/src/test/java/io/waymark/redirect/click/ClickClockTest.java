package io.waymark.redirect.click;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClickClockTest {
    private static final long NOON = Instant.parse("2030-03-01T12:00:00Z").toEpochMilli();

    private long uptime;
    private long error;

    private ClickClock wrongBy(String duration) {
        error = Duration.parse(duration).toMillis();
        return new ClickClock(() -> NOON + uptime + error, () -> error == 0, () -> uptime);
    }

    private static Click click(ClickClock clock) {
        return new Click(clock.now(), "go.example", "a", "user:a", "", "", "", "", "", 0);
    }

    private static List<Long> sentTimes(ClickClock clock, ClickBatch batch) {
        return ClickBatch.decode(clock.corrected(batch.encode())).clicks().stream()
                .map(Click::atMillis)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"PT30M", "-PT30M", "P365D"})
    void aBatchFromBeforeTheDatabaseAnsweredIsCorrected(String duration) {
        ClickClock clock = wrongBy(duration);
        uptime = 5_000;
        ClickBatch batch = clock.batch(new ArrayList<>(List.of(click(clock))), 1, 4_950);
        uptime = 60_000;
        error = 0;

        assertThat(sentTimes(clock, batch)).containsExactly(NOON + 5_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"PT30M", "-PT30M", "P365D"})
    void aClickThatWasInTheBufferWhenItAnsweredGetsTheTimeOfItsFlush(String duration) {
        ClickClock clock = wrongBy(duration);
        List<Click> clicks = new ArrayList<>(List.of(click(clock)));
        error = 0;
        uptime = 20;
        clicks.add(click(clock));
        uptime = 50;

        assertThat(sentTimes(clock, clock.batch(clicks, 1, 0))).containsExactly(NOON + 50, NOON + 20);
    }
}
