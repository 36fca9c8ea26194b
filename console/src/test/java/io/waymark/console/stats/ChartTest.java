package io.waymark.console.stats;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChartTest {
    @ParameterizedTest
    @CsvSource({"0, 2", "3, 4", "10, 10", "11, 20", "87, 100", "101, 200", "1234567, 2000000"})
    void theAxisEndsAtARoundEvenNumber(long highest, long top) {
        assertThat(Chart.roundUp(highest)).isEqualTo(top);
    }
}
