package io.waymark.outbound.webrisk;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;

/** Google Web Risk, a paid service that is sent each destination it is asked about. */
@ConfigMapping(prefix = "waymark.web-risk")
public interface WebRiskSettings {
    /** The API key, for the create and abuse services. Without one, Web Risk is never asked. */
    Optional<String> key();

    /** The API's base URL. */
    @WithDefault("https://webrisk.googleapis.com")
    URI url();

    /** The longest that a creation waits for an answer. After that the link is made, and scanned later. */
    @WithDefault("500ms")
    Duration creationDeadline();

    /** Lookups a day for each replica of the create service. Past it, links are made and scanned later. */
    @WithDefault("1200")
    int creationQuota();

    /** Lookups a day for each replica of the abuse service. Half of it is kept for surging links and our own domains. */
    @WithDefault("1200")
    int scanQuota();
}
