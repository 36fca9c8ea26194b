package io.waymark.abuse.feed;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeedRetriesTest {
    @ParameterizedTest
    @CsvSource({
        "500,     ,  1, PT1H,  PT5M",
        "500,     ,  3, PT1H,  PT20M",
        "500,     , 99, PT10M, PT80M",
        "500,     , 99, PT12H, PT12H",
        "404, 7200,  1, PT1H,  PT5M",
        "503, 7200,  1, PT1H,  PT2H",
        "429, 7200,  1, PT12H, PT2H",
        "429,    1,  1, PT1H,  PT5M",
        "429,     ,  1, PT12H, PT12H"
    })
    void theDelayGrowsAndFollowsTheServer(
            int status, String retryAfter, int failures, Duration interval, Duration delay) {
        assertThat(FeedRetries.delay(FeedFault.ofStatus(status, retryAfter), failures, interval, Instant.EPOCH))
                .isEqualTo(delay);
    }
}
