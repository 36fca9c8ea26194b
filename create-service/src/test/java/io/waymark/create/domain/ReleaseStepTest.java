package io.waymark.create.domain;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.create.domain.DnsRouting.Place;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReleaseStepTest {
    private static final Instant NOON = Instant.parse("2030-03-01T12:00:00Z");
    private static final Duration HOUR = Duration.ofHours(1);

    private static Domain releasing(boolean seenHere, Instant awaySince) {
        return new Domain(
                "go.example",
                "user:a",
                List.of(),
                Domain.Status.RELEASING,
                null,
                null,
                null,
                seenHere,
                awaySince,
                null,
                null,
                null,
                DomainFiles.NONE,
                NOON);
    }

    @Test
    void aDomainThatHasLeftWaitsOutTheDelay() {
        Domain away = releasing(true, NOON);

        assertThat(ReleaseStep.after(away, Place.ELSEWHERE, NOON.plus(HOUR).minusMillis(1), HOUR))
                .isInstanceOf(ReleaseStep.Wait.class);
        assertThat(ReleaseStep.after(away, Place.ELSEWHERE, NOON.plus(HOUR), HOUR))
                .isEqualTo(new ReleaseStep.Release());
    }

    @Test
    void comingBackStartsTheDelayAgain() {
        assertThat(ReleaseStep.after(releasing(true, NOON), Place.HERE, NOON.plus(HOUR), HOUR))
                .isInstanceOfSatisfying(
                        ReleaseStep.Wait.class,
                        wait -> assertThat(wait.awaySince()).isNull());
    }

    @Test
    void whatMayBeACdnIsNeverReleasedButANameWithNoAddressIs() {
        Domain neverSeen = releasing(false, null);

        assertThat(ReleaseStep.after(neverSeen, Place.ELSEWHERE, NOON, Duration.ZERO))
                .isInstanceOf(ReleaseStep.Wait.class);
        assertThat(ReleaseStep.after(neverSeen, Place.NOWHERE, NOON, Duration.ZERO))
                .isEqualTo(new ReleaseStep.Release());
    }
}
