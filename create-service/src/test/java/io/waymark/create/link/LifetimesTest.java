package io.waymark.create.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.core.link.Link;
import io.waymark.core.link.LinkBuilder;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LifetimesTest {
    private static final Instant NOON = Instant.parse("2030-03-01T12:00:00Z");

    private static Lifetimes under(Map<String, String> policy) {
        return new Lifetimes(Plan.of(Policy.fromEnvironment(policy)), () -> Duration.ofDays(7));
    }

    @Test
    void theRetentionIsBothTheDefaultAndTheCap() {
        Lifetimes lifetimes = under(Map.of("WAYMARK_POLICY_RETENTION", "30d"));
        Instant cap = NOON.plus(Duration.ofDays(30));

        assertThat(lifetimes.expiry(null, NOON)).isEqualTo(cap);
        assertThat(lifetimes.expiry(cap, NOON)).isEqualTo(cap);
        assertThatThrownBy(() -> lifetimes.expiry(cap.plusMillis(1), NOON)).hasMessageContaining("30d");
        assertThat(under(Map.of()).expiry(null, NOON)).isNull();
    }

    @Test
    void aPerRecipientLinkHasNoGrace() {
        LinkBuilder link = Link.draft("go.example", "user:a", Instant.EPOCH).expiresAt(NOON);
        Lifetimes lifetimes = under(Map.of());

        assertThat(lifetimes.isPastGrace(
                        link.build(), NOON.plus(Duration.ofDays(7)).minusMillis(1)))
                .isFalse();
        assertThat(lifetimes.isPastGrace(link.build(), NOON.plus(Duration.ofDays(7))))
                .isTrue();
        assertThat(lifetimes.isPastGrace(link.perRecipient(true).build(), NOON)).isTrue();
    }

    @Test
    void expiryAndDeletionAreRefusedWhereBrowsersKeepRedirectsForGood() {
        Lifetimes lifetimes = under(Map.of(
                "WAYMARK_POLICY_UNLIMITED_REDIRECTS", "true",
                "WAYMARK_REDIRECT_STATUS", "301",
                "WAYMARK_POLICY_EDITABLE", "false",
                "WAYMARK_POLICY_CLICK_STATS", "none",
                "WAYMARK_POLICY_CREATORS", "internal"));

        assertThatThrownBy(() -> lifetimes.expiry(NOON.plusSeconds(1), NOON)).hasMessageContaining("without limit");
        assertThatThrownBy(lifetimes::requireWithdrawal).hasMessageContaining("without limit");
    }
}
