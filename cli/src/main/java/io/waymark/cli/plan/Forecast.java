package io.waymark.cli.plan;

import com.google.common.primitives.Ints;
import io.waymark.core.capacity.Capacity;
import io.waymark.core.capacity.Guessing;
import io.waymark.core.capacity.Workload;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.Durations;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.core.policy.PolicySetting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** All that the command reports. With {@code --json} this is the output. */
record Forecast(
        Map<String, String> policy,
        Redirect redirect,
        Revocation revocation,
        String clicks,
        String withoutBlocklist,
        Workload workload,
        Guessing guessing,
        Capacity capacity,
        List<String> warnings) {

    record Redirect(int status, String cacheControl, int goneStatus, String lookup) {}

    /** {@code unlimited}: browsers keep redirects for good, so the times hold only for a visitor who has none yet. */
    record Revocation(
            long deadlineSeconds,
            long serverSeconds,
            long cdnSeconds,
            long browserSeconds,
            long transitSeconds,
            long outageSeconds,
            boolean unlimited) {}

    static Forecast of(Map<String, String> variables, @Nullable Plan earlier, Workload workload) {
        Plan plan = Plan.of(Policy.fromEnvironment(variables));
        Policy policy = plan.policy();
        List<String> warnings = new ArrayList<>(misspelled(variables));
        if (policy.unlimitedRedirects()) {
            warnings.add(
                    "A redirect that a browser holds can never be taken back, even after this policy changes. Expiry and deletion are refused.");
        }
        if (earlier != null) {
            warnings.addAll(OutOfReach.between(earlier, plan));
        }
        return new Forecast(
                settings(variables, policy),
                new Redirect(
                        policy.redirectStatus(),
                        plan.cacheControl(),
                        policy.goneStatus(),
                        plan.looksUpInRedis() ? "memory, Redis, PostgreSQL" : "memory, PostgreSQL"),
                new Revocation(
                        policy.revocationDeadline().toSeconds(),
                        plan.serverShare().toSeconds(),
                        plan.cdnShare().toSeconds(),
                        plan.browserShare().toSeconds(),
                        Plan.TRANSIT.toSeconds(),
                        plan.worstCaseInOutage().toSeconds(),
                        policy.unlimitedRedirects()),
                clicks(plan),
                withoutBlocklist(plan),
                workload,
                Guessing.of(policy, codeLength(variables), workload.linksEver()),
                Capacity.estimate(policy, workload),
                warnings);
    }

    private static Map<String, String> settings(Map<String, String> variables, Policy policy) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (PolicySetting setting : PolicySetting.values()) {
            String given = variables.getOrDefault(setting.variable(), "").strip();
            settings.put(setting.variable(), given.isEmpty() ? setting.defaultValue() : given);
        }
        settings.put(PolicySetting.STALE_IF_ERROR.variable(), Durations.format(policy.staleIfError()));
        return settings;
    }

    private static List<String> misspelled(Map<String, String> variables) {
        Set<String> known = Arrays.stream(PolicySetting.values())
                .map(PolicySetting::variable)
                .collect(Collectors.toSet());
        return variables.keySet().stream()
                .filter(name -> name.startsWith("WAYMARK_POLICY_") && !known.contains(name))
                .sorted()
                .map(name -> name + " is not a setting, and has no effect.")
                .toList();
    }

    private static int codeLength(Map<String, String> variables) {
        String length = variables.getOrDefault("WAYMARK_CODES_LENGTH", "").strip();
        Integer symbols = Ints.tryParse(length.isEmpty() ? "7" : length);
        if (symbols == null || symbols < 1 || symbols > ShortCode.MAX_GENERATED_LENGTH) {
            throw new InvalidInputException(
                    "WAYMARK_CODES_LENGTH", "Use a number from 1 to " + ShortCode.MAX_GENERATED_LENGTH + ".");
        }
        return symbols;
    }

    private static String clicks(Plan plan) {
        Policy policy = plan.policy();
        String route = switch (policy.clickStats()) {
            case EXACT ->
                "A buffer, a spool on disk, Kafka, then analytics, which counts each once. They outlast a Kafka outage.";
            case BEST_EFFORT -> "A buffer in memory, Kafka, then analytics. A Kafka outage or a crash loses some.";
            case LAST_CLICK ->
                "A buffer in memory, Kafka, then analytics, which keeps only each link's last human click.";
            case NONE -> "None is recorded.";
        };
        if (!plan.recordsClicks()) {
            return route;
        }
        return route
                + (policy.clickSampling() > 1 ? " One in " + policy.clickSampling() + " is sent." : "")
                + (policy.cdnCaching() ? " Those that the CDN answers are only in its logs." : "")
                + (plan.browserShare().isZero()
                        ? ""
                        : " A browser's repeats within " + Durations.format(plan.browserShare()) + " go uncounted.");
    }

    private static String withoutBlocklist(Plan plan) {
        return switch (plan.heldWithoutBlocklist()) {
            case NONE -> "Every link redirects.";
            case RECENT_UNSCANNED_WITHOUT_GOOD_RECORD ->
                "Recent, unscanned links of creators with no good record get a 503.";
            case RECENT_UNSCANNED -> "Recent, unscanned links get a 503.";
            case ALL -> "Every link gets a 503.";
        };
    }
}
