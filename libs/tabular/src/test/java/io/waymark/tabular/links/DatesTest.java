package io.waymark.tabular.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2024-08-15T15:03:56-04:00        | 2024-08-15T19:03:56Z
            2025-01-28T14:30:00+0000         | 2025-01-28T14:30:00Z
            2025-01-28 14:30:00 +0100 UTC    | 2025-01-28T13:30:00Z
            2025-01-28 14:30:00              | 2025-01-28T14:30:00Z
            2025-01-28T14:30:00.123456789Z   | 2025-01-28T14:30:00.123456Z
            2025/1/8 9:05                    | 2025-01-08T09:05:00Z
            2025-01-28                       | 2025-01-28T00:00:00Z
            28.01.2025                       | 2025-01-28T00:00:00Z
            1/28/2025 12:05:00 AM            | 2025-01-28T00:05:00Z
            03/03/2025                       | 2025-03-03T00:00:00Z
            Jan 28, 2025, 2:30 PM            | 2025-01-28T14:30:00Z
            28-JAN-2025                      | 2025-01-28T00:00:00Z
            8 September 2025                 | 2025-09-08T00:00:00Z
            1738074600                       | 2025-01-28T14:30:00Z
            1738074600000                    | 2025-01-28T14:30:00Z
            """)
    void aTimeThatCanMeanOnlyOneThingIsRead(String written, Instant meant) {
        assertThat(Dates.parse("createdAt", written, Dates.Order.UNSTATED)).isEqualTo(meant);
    }

    @ParameterizedTest
    @ValueSource(strings = {"01/02/2024", "01.02.2024 10:00", "1/2/24"})
    void anAmbiguousDateWaitsForAnOrder(String written) {
        assertThatThrownBy(() -> Dates.parse("createdAt", written, Dates.Order.UNSTATED))
                .hasMessageContainingAll("ambiguous", "dateOrder");
        assertThat(Dates.parse("createdAt", written, Dates.Order.DMY).toString())
                .startsWith("2024-02-01");
        assertThat(Dates.parse("createdAt", written, Dates.Order.MDY).toString())
                .startsWith("2024-01-02");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2025-02-30",
                "30 Feb 2025",
                "45123.5",
                "202501281430",
                "2025-01-28 14:30 EST",
                "2025-01-28 13:00 PM",
                "0000-00-00 00:00:00",
                "soon"
            })
    void anythingElseIsRefusedByValue(String written) {
        assertThatThrownBy(() -> Dates.parse("createdAt", written, Dates.Order.UNSTATED))
                .hasMessageContainingAll(written, "not a date");
    }
}
