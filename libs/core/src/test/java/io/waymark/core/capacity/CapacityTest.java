package io.waymark.core.capacity;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.core.policy.Policy;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CapacityTest {
    private static final Policy DEFAULTS = Policy.fromEnvironment(Map.of());

    @Test
    void expiredLinksStillTakeRoomAsTombstones() {
        Capacity capacity = Capacity.estimate(
                Policy.fromEnvironment(Map.of("WAYMARK_POLICY_RETENTION", "30d")), new Workload(1_000, 0, 0, 2));

        assertThat(capacity.linksEver()).isEqualTo(730_000);
        assertThat(capacity.liveLinks()).isEqualTo(30_000);
        assertThat(capacity.storageBytes())
                .isBetween(
                        700_000L * 300,
                        Capacity.estimate(DEFAULTS, new Workload(1_000, 0, 0, 2))
                                        .storageBytes()
                                - 1);
    }

    @Test
    void aViralLinkNeedsReplicasAndASendNeedsTheDatabase() {
        assertThat(Capacity.estimate(DEFAULTS, new Workload(0, 50_000, 0, 1)))
                .isEqualTo(new Capacity(0, 0, 0, 50_000, 0, 4));
        assertThat(Capacity.estimate(DEFAULTS, new Workload(0, 0, 1_000_000, 1)))
                .isEqualTo(new Capacity(0, 0, 0, 834, 834, 2));
    }

    @Test
    void privateCodesGrowBeforeAGuessHitsOnceInAMillion() {
        assertThat(Guessing.of(DEFAULTS, 7, 3_521_614).codeLength()).isEqualTo(7);
        assertThat(Guessing.of(DEFAULTS, 7, 3_521_614).chance()).isBetween(0.999e-6, 1e-6);
        assertThat(Guessing.of(DEFAULTS, 7, 3_521_615).codeLength()).isEqualTo(8);
    }

    @Test
    void aPlainCounterHidesNothing() {
        Policy counter = Policy.fromEnvironment(
                Map.of("WAYMARK_POLICY_PRIVATE_LINKS", "false", "WAYMARK_CODES_STRATEGY", "counter"));

        assertThat(Guessing.of(counter, 2, 5_000)).isEqualTo(new Guessing(3, 1));
    }
}
