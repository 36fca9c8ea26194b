package io.waymark.core.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetryDelaysTest {
    private static final Instant NOON = Instant.parse("2030-03-01T12:00:00Z");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "120 | PT2M",
                "Fri, 01 Mar 2030 13:00:00 GMT | PT1H",
                "Fri, 01 Mar 2030 11:00:00 GMT | PT0S",
                "99999999999999999999999 | PT24H",
                "Sat, 01 Mar 2031 12:00:00 GMT | PT24H",
                "-5 |",
                "soon |",
                "|"
            })
    void retryAfterIsSecondsOrADate(String header, Duration wait) {
        assertThat(RetryDelays.retryAfter(header, NOON)).isEqualTo(wait);
    }

    @Test
    void noHeaderAsksForMoreThanADay() {
        Random random = new Random(1);
        for (int i = 0; i < 2_000; i++) {
            char[] header = (i % 2 == 0 ? "Fri, 01 Mar 2030 13:00:00 GMT" : "86000").toCharArray();
            header[random.nextInt(header.length)] = "0123456789 -+:,x".charAt(random.nextInt(16));

            assertThat(RetryDelays.retryAfter(new String(header), NOON))
                    .satisfiesAnyOf(
                            wait -> assertThat(wait).isNull(),
                            wait -> assertThat(wait).isBetween(Duration.ZERO, Duration.ofDays(1)));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, PT5M", "2, PT10M", "4, PT40M", "5, PT1H", "2147483647, PT1H"})
    void backoffDoublesUpToItsLimit(int failures, Duration wait) {
        assertThat(RetryDelays.backoff(Duration.ofMinutes(5), Duration.ofHours(1), failures))
                .isEqualTo(wait);
    }
}
