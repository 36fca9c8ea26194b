package io.waymark.core.blocklist;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A warning that rests on Google Web Risk. Google's terms want it worded as a suspicion, with a link to learn more and
 * an attribution. They also forbid that attribution on a warning from any other source.
 *
 * @param threat such as {@code social engineering}
 */
public record WebRiskWarning(String threat) {
    /** Release 1.0.0 stored its reasons without "suspected". */
    private static final Pattern TEXT =
            Pattern.compile("Google Web Risk lists the \\w+ for (?:suspected )?([a-z ]+)\\.");

    /** The warning that a stored reason tells of, or null if the reason has another source. */
    public static @Nullable WebRiskWarning parse(String reason) {
        Matcher text = TEXT.matcher(reason);
        return text.lookingAt() ? new WebRiskWarning(text.group(1)) : null;
    }

    public String aboutDestination() {
        return about("destination");
    }

    public String aboutDomain() {
        return about("domain");
    }

    public String advisoryUrl() {
        return "https://cloud.google.com/web-risk/docs/advisory";
    }

    public String learnMoreUrl() {
        return switch (threat) {
            case "social engineering" -> "https://www.antiphishing.org/";
            case "malware" -> "https://developers.google.com/search/docs/advanced/security/malware";
            case "unwanted software" -> "https://www.google.com/about/company/unwanted-software-policy.html";
            default -> advisoryUrl();
        };
    }

    private String about(String subject) {
        return "Google Web Risk lists the " + subject + " for suspected " + threat
                + ". The listing may be mistaken. Learn more (" + learnMoreUrl() + "). Advisory provided by Google ("
                + advisoryUrl() + ").";
    }
}
