package io.waymark.tabular.links;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import org.jspecify.annotations.Nullable;

/**
 * Where the user wants a file's links, written as {@code example.org} or {@code example.org/s}.
 *
 * @param domain null to leave each on its own
 * @param folder goes before a code that comes with no short link; empty, or ends in a slash
 */
public record Placement(@Nullable String domain, String folder) {
    public static Placement parse(@Nullable String written) {
        String[] parts = Strings.nullToEmpty(written)
                .strip()
                .replaceFirst("(?i)^https?://", "")
                .split("/", 2);
        String folder = parts.length == 1 ? "" : CharMatcher.is('/').trimFrom(parts[1]);
        return new Placement(Strings.emptyToNull(parts[0]), folder.isEmpty() ? "" : folder + "/");
    }

    public String codeOf(String bare) {
        return bare.isEmpty() ? bare : folder + bare;
    }

    /** Null for the default domain. */
    public @Nullable String domainOf(Address address) {
        return domain == null ? address.domain() : domain;
    }
}
