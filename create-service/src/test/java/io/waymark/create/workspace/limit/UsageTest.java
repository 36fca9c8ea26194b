package io.waymark.create.workspace.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class UsageTest {
    private static final Instant NOON = Instant.parse("2030-03-01T12:00:00Z");
    private static final Quota TEN_AN_HOUR = new Quota("test", 10, Duration.ofHours(1));
    private static final Usage EIGHT_USED = Usage.after(null, TEN_AN_HOUR, 8, NOON);

    @Test
    void aRequestThatDoesNotFitTakesNothing() {
        Usage refused = Usage.after(EIGHT_USED, TEN_AN_HOUR, 3, NOON.plusSeconds(60));

        assertThat(refused).isEqualTo(new Usage(false, 8, NOON.plusSeconds(3_600), false));
        assertThat(Usage.after(refused, TEN_AN_HOUR, 2, NOON.plusSeconds(61)).granted())
                .isTrue();
    }

    @Test
    void aWindowEndsOnTimeAndARefundEarnsNoCreditInTheNext() {
        assertThat(Usage.after(EIGHT_USED, TEN_AN_HOUR, 10, NOON.plusSeconds(3_600))
                        .granted())
                .isTrue();
        assertThat(Usage.after(EIGHT_USED, TEN_AN_HOUR, -8, NOON.plusSeconds(3_600))
                        .used())
                .isZero();
    }
}
