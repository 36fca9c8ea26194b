package io.waymark.core.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import org.junit.jupiter.api.Test;

class InputTest {
    @Test
    void aTimeHasAYearOfFourDigits() {
        assertThat(Input.field("startsAt", "0001-01-01T00:00:00Z").time())
                .isEqualTo(Instant.parse("0001-01-01T00:00:00Z"));
        assertThatThrownBy(() ->
                        Input.field("startsAt", "-999999999-01-01T00:00:00Z").time())
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("RFC 3339");
    }

    @Test
    void aLongValueIsCutBetweenCharacters() {
        assertThat(Input.quote("a".repeat(60))).isEqualTo("'" + "a".repeat(60) + "'");
        assertThat(Input.quote("a".repeat(61))).isEqualTo("'" + "a".repeat(57) + "...'");
        assertThat(Input.quote("😀".repeat(31))).isEqualTo("'" + "😀".repeat(28) + "...'");
    }
}
