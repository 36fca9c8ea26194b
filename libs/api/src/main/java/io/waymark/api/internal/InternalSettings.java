package io.waymark.api.internal;

import io.smallrye.config.ConfigMapping;
import java.net.URI;
import java.util.Optional;

/** How the services reach each other. Their {@code /internal} routes are never exposed outside. */
@ConfigMapping(prefix = "waymark")
public interface InternalSettings {
    /** The secret that the services show each other: 32 characters or more, the same for all. */
    String internalToken();

    /** The create service's base URL, for the other services. */
    Optional<URI> createUrl();

    /** The analytics service's base URL, for the export service. */
    Optional<URI> analyticsUrl();
}
