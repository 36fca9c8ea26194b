package io.waymark.redirect.visit;

import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.DomainName;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says which short domain a {@code Host} header means, for one event loop. */
final class Domains {
    private static final int MOST_REMEMBERED = 1_000;
    private static final int LONGEST_HOST = 300;

    private final String defaultDomain;
    private final Map<String, String> byHost = new HashMap<>();

    Domains(String defaultDomain) {
        this.defaultDomain = defaultDomain;
    }

    /** Null if the header is no host name. A bare IP address, or no header, means the default domain. */
    @Nullable
    String of(@Nullable String host) {
        if (host == null) {
            return defaultDomain;
        }
        String known = byHost.get(host);
        if (known != null || host.length() > LONGEST_HOST) {
            return known;
        }
        try {
            String domain = DomainName.ofHost(DomainName.normalize(host), defaultDomain);
            if (byHost.size() >= MOST_REMEMBERED) {
                byHost.clear();
            }
            byHost.put(host, domain);
            return domain;
        } catch (InvalidInputException notAHost) {
            return null;
        }
    }
}
