package io.waymark.core.policy;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the operator decided; {@link PolicySetting} explains each part. {@link Plan#of} says what follows.
 *
 * @param retention null for ever
 */
public record Policy(
        boolean editable,
        ClickStats clickStats,
        Creators creators,
        boolean privateLinks,
        @Nullable Duration retention,
        boolean customDomains,
        Traffic traffic,
        Duration revocationDeadline,
        Duration staleIfError,
        Duration repeatClickWindow,
        boolean cdnCaching,
        boolean unlimitedRedirects,
        boolean failClosed,
        int clickSampling,
        CodeStrategy codeStrategy,
        int redirectStatus,
        int goneStatus) {

    public enum ClickStats {
        EXACT,
        BEST_EFFORT,
        LAST_CLICK,
        NONE
    }

    public enum Creators {
        REGISTERED,
        INTERNAL,
        ANONYMOUS
    }

    public enum Traffic {
        MIXED,
        SHARED,
        PER_RECIPIENT
    }

    public enum CodeStrategy {
        RANDOM,
        ENCRYPTED_COUNTER,
        POOL,
        HASH,
        COUNTER
    }

    /** Reads {@code WAYMARK_*} variables; those that are missing take their defaults. */
    public static Policy fromEnvironment(Map<String, String> variables) {
        return read(setting -> Optional.ofNullable(variables.get(setting.variable())));
    }

    /** Throws {@link UnsafePolicyException} for a value that its setting doesn't take. */
    public static Policy read(Function<PolicySetting, Optional<String>> values) {
        return new PolicyReader(values).read();
    }

    /** A choice as settings and the API spell it, such as {@code best-effort}. */
    public static String spelling(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
