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
}
