package io.waymark.core.url;

import com.google.common.net.InternetDomainName;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.input.Texts;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Names of short domains, in the one spelling that keys use. */
public final class DomainName {
    private static final Pattern PORT = Pattern.compile(":[0-9]{1,5}\\z");
    private static final Pattern LABEL = Pattern.compile("[a-z0-9_]([a-z0-9_-]{0,61}[a-z0-9_])?");
    private static final int MAX_LENGTH = 253;

    private DomainName() {}

    /**
     * Lower case, punycode, and no port or final dot. An IP address comes back as a browser writes it.
     *
     * @throws InvalidInputException naming the field {@code domain}
     */
    public static String normalize(String name) {
        String host = Hosts.parse(PORT.matcher(name.strip()).replaceFirst(""));
        if (host != null && host.endsWith(".")) {
            host = host.substring(0, host.length() - 1);
        }
        if (host == null || !(isAddress(host) || fitsDns(host))) {
            throw new InvalidInputException(
                    "domain",
                    "'" + Texts.truncate(name, 80, "...")
                            + "' is not a domain name. Give only the name, such as go.example.com.");
        }
        return host;
    }

    /** Whether a normalized name is an IP address. */
    public static boolean isAddress(String normalized) {
        return normalized.startsWith("[") || NumericHosts.endsInNumber(normalized);
    }

    /** The short domain that a request to a normalized host is for. An IP address means the default domain. */
    public static String ofHost(String normalized, String defaultDomain) {
        return isAddress(normalized) ? defaultDomain : normalized;
    }

    /**
     * The part of a name that one owner registers, by the public suffix list: {@code example.co.uk} for
     * {@code go.example.co.uk}. An IP address, a lone label or a public suffix stands for itself.
     */
    public static String registrable(String name) {
        String host = normalize(name);
        if (InternetDomainName.isValid(host)) {
            InternetDomainName domain = InternetDomainName.from(host);
            if (domain.hasPublicSuffix()) {
                return domain.isPublicSuffix()
                        ? host
                        : domain.topPrivateDomain().toString();
            }
        }
        // The list's default rule: an unknown last label is a suffix.
        return isAddress(host) ? host : host.substring(host.lastIndexOf('.', host.lastIndexOf('.') - 1) + 1);
    }

    /** Whether a normalized name is one under which a registry sells names, such as {@code co.uk}. */
    public static boolean isRegistrySuffix(String normalized) {
        return InternetDomainName.isValid(normalized)
                && InternetDomainName.from(normalized).isRegistrySuffix();
    }

    private static boolean fitsDns(String host) {
        return host.length() <= MAX_LENGTH
                && Arrays.stream(host.split("\\.", -1)).allMatch(LABEL.asMatchPredicate());
    }
}
