package io.waymark.api.internal;

import io.smallrye.config.ConfigMapping;
import java.net.URI;
import java.util.Optional;

/** How the services reach each other. Their {@code /internal} routes are never exposed outside. */
@ConfigMapping(prefix = "waymark")
public interface InternalSettings {
    /** The secret that the services show each other: 32 characters or more, the same for all. */
    String internalToken();

    /** A second secret that is accepted and never shown, for a rotation. */
    Optional<String> internalTokenAlternate();

    /** The create service's base URL, for the other services. */
    Optional<URI> createUrl();

    /** The analytics service's base URL, for the create and export services. */
    Optional<URI> analyticsUrl();
}
