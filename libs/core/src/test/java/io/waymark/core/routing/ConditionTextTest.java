package io.waymark.core.routing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.core.input.InvalidInputException;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConditionTextTest {
    @Test
    void aPartIsNamedOnceInAnyLetterCase() {
        List<ConditionText> parts = List.of(new ConditionText("Country", "DE"), new ConditionText("country", "AT"));

        assertThatThrownBy(() -> ConditionText.parse(parts, ZoneOffset.UTC))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("twice");
    }
}
