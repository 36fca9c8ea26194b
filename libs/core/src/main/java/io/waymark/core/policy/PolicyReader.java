package io.waymark.core.policy;

import io.waymark.core.input.Durations;
import io.waymark.core.input.InvalidInputException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Turns the settings' text into a {@link Policy}. */
final class PolicyReader {
    private final Function<PolicySetting, Optional<String>> values;

    PolicyReader(Function<PolicySetting, Optional<String>> values) {
        this.values = values;
    }

    Policy read() {
        boolean editable = flag(PolicySetting.EDITABLE);
        return new Policy(
                editable,
                choice(PolicySetting.CLICK_STATS, Policy.ClickStats.values()),
                choice(PolicySetting.CREATORS, Policy.Creators.values()),
                flag(PolicySetting.PRIVATE_LINKS),
                text(PolicySetting.RETENTION).equals("forever") ? null : duration(PolicySetting.RETENTION),
                flag(PolicySetting.CUSTOM_DOMAINS),
                choice(PolicySetting.TRAFFIC, Policy.Traffic.values()),
                duration(PolicySetting.REVOCATION_DEADLINE),
                text(PolicySetting.STALE_IF_ERROR).isEmpty()
                        ? Duration.ofHours(editable ? 1 : 24)
                        : duration(PolicySetting.STALE_IF_ERROR),
                duration(PolicySetting.REPEAT_CLICK_WINDOW),
                flag(PolicySetting.CDN_CACHING),
                flag(PolicySetting.UNLIMITED_REDIRECTS),
                flag(PolicySetting.FAIL_CLOSED),
                count(PolicySetting.CLICK_SAMPLING),
                choice(PolicySetting.CODE_STRATEGY, Policy.CodeStrategy.values()),
                status(PolicySetting.REDIRECT_STATUS, "302", "301", "307", "308"),
                status(PolicySetting.GONE_STATUS, "410", "404"));
    }

    private String text(PolicySetting setting) {
        return values.apply(setting)
                .map(value -> value.strip().toLowerCase(Locale.ROOT))
                .filter(value -> !value.isEmpty())
                .orElse(setting.defaultValue());
    }

    private boolean flag(PolicySetting setting) {
        return indexIn(setting, List.of("true", "false")) == 0;
    }

    private <E extends Enum<E>> E choice(PolicySetting setting, E[] choices) {
        return choices[
                indexIn(setting, Arrays.stream(choices).map(Policy::spelling).toList())];
    }

    private int status(PolicySetting setting, String... allowed) {
        return Integer.parseInt(allowed[indexIn(setting, List.of(allowed))]);
    }

    private int indexIn(PolicySetting setting, List<String> allowed) {
        int index = allowed.indexOf(text(setting).replace('_', '-'));
        if (index < 0) {
            throw unreadable(setting, "Use one of: " + String.join(", ", allowed) + ".");
        }
        return index;
    }

    private int count(PolicySetting setting) {
        if (!text(setting).matches("[1-9]\\d{0,5}")) {
            throw unreadable(setting, "Use a whole number from 1 to 999999.");
        }
        return Integer.parseInt(text(setting));
    }

    private Duration duration(PolicySetting setting) {
        try {
            return Durations.parse(setting.variable(), text(setting));
        } catch (InvalidInputException notADuration) {
            throw unreadable(setting, "Write a whole number and a unit, up to 100 years: 90s, 5m, 1h or 365d.");
        }
    }

    private UnsafePolicyException unreadable(PolicySetting setting, String wayOut) {
        return new UnsafePolicyException(
                List.of(new Conflict(setting, "'" + text(setting) + "' is not a value of this setting.", wayOut)));
    }
}
