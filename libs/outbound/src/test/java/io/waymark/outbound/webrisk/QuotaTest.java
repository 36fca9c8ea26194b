package io.waymark.outbound.webrisk;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QuotaTest {
    private Instant now = Instant.parse("2030-03-01T12:00:00Z");
    private final Quota quota = new Quota(2400, () -> now);

    private long flood() {
        return IntStream.range(0, 10_000).filter(attempt -> quota.take()).count();
    }

    @Test
    void aFloodGetsAnHoursWorthAndThenOnlyTheRefill() {
        now = now.plus(Duration.ofDays(3));
        assertThat(quota.above(0.5)).isEqualTo(50);
        assertThat(flood()).isEqualTo(100);

        now = now.plusSeconds(361);
        assertThat(quota.above(0.5)).isZero();
        assertThat(flood()).isEqualTo(10);
    }
}
