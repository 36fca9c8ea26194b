package io.waymark.core.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanTest {
    private static Plan plan(String... settings) {
        Map<String, String> variables = new HashMap<>();
        for (String setting : settings) {
            variables.put("WAYMARK_" + setting.split("=")[0], setting.split("=")[1]);
        }
        return Plan.of(Policy.fromEnvironment(variables));
    }

    @Test
    void byDefaultNothingAfterUsMayKeepARedirect() {
        Plan plan = plan();

        assertThat(plan.cacheControl()).isEqualTo("private, no-store");
        assertThat(plan.serverShare()).hasSeconds(59);
        assertThat(plan.worstCaseInOutage()).hasSeconds(3660);
        assertThat(plan("POLICY_EDITABLE=false").policy().staleIfError()).hasHours(24);
    }

    @Test
    void theBrowserGetsTheRepeatClickWindowAsFarAsTheDeadlineAllows() {
        assertThat(plan("POLICY_REPEAT_CLICK_WINDOW=10s").cacheControl()).isEqualTo("private, max-age=10");
        assertThat(plan("POLICY_REPEAT_CLICK_WINDOW=1h").cacheControl()).isEqualTo("private, max-age=30");
    }

    @Test
    void cachesTogetherNeverGetMoreThanIsLeft() {
        Random random = new Random(7);
        for (int round = 0; round < 2_000; round++) {
            int deadline = 5 + random.nextInt(random.nextBoolean() ? 20 : 10_000);
            int window = random.nextInt(2 * deadline);
            Plan plan = plan(
                    "POLICY_REVOCATION_DEADLINE=" + deadline + "s",
                    "POLICY_REPEAT_CLICK_WINDOW=" + window + "s",
                    "POLICY_CLICK_STATS=best-effort",
                    "POLICY_CDN_CACHING=" + random.nextBoolean());
            long left = random.nextInt(deadline * 1000);

            assertThat(plan.serverShare()
                            .plus(plan.cdnShare())
                            .plus(plan.browserShare())
                            .plus(Plan.TRANSIT))
                    .hasSeconds(deadline);
            assertThat(plan.serverShare().toSeconds()).isGreaterThanOrEqualTo(2);
            assertThat(plan.browserShare().toSeconds()).isLessThanOrEqualTo(window);
            assertThat(Pattern.compile("\\d+")
                                    .matcher(plan.cacheControl(left))
                                    .results()
                                    .mapToLong(age -> Long.parseLong(age.group()))
                                    .sum()
                            * 1000)
                    .isLessThanOrEqualTo(left);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "CODES_STRATEGY=counter, WAYMARK_POLICY_PRIVATE_LINKS=false",
        "POLICY_CDN_CACHING=true, WAYMARK_POLICY_CLICK_STATS=best-effort",
        "POLICY_CLICK_SAMPLING=10, WAYMARK_POLICY_CLICK_STATS=best-effort",
        "POLICY_REVOCATION_DEADLINE=4s, 5s or more",
        "POLICY_REVOCATION_DEADLINE=soon, a whole number and a unit",
        "POLICY_RETENTION=0d, forever",
        "POLICY_TRAFFIC=viral, per-recipient",
        "REDIRECT_STATUS=303, 307",
        "POLICY_UNLIMITED_REDIRECTS=true, WAYMARK_POLICY_CREATORS=internal"
    })
    void anUnsafeSettingIsNamedWithTheWayOut(String setting, String wayOut) {
        assertThatThrownBy(() -> plan(setting))
                .isInstanceOf(UnsafePolicyException.class)
                .hasMessageContainingAll("WAYMARK_" + setting.split("=")[0] + ":", wayOut);
    }

    @Test
    void aPermanentStatusAloneIsStillNotCached() {
        assertThat(plan("REDIRECT_STATUS=301").cacheControl()).isEqualTo(Plan.NO_STORE);
    }

    @Test
    void unlimitedRedirectsRuleOutWithdrawal() {
        Plan plan = plan(
                "POLICY_UNLIMITED_REDIRECTS=true",
                "REDIRECT_STATUS=308",
                "POLICY_EDITABLE=false",
                "POLICY_CLICK_STATS=none",
                "POLICY_CREATORS=internal");

        assertThat(plan.cacheControl()).isEqualTo("private, max-age=31536000, immutable");
        assertThat(plan.allowsWithdrawal()).isFalse();
    }
}
