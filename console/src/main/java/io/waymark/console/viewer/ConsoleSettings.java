package io.waymark.console.viewer;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;

/** How the console reaches the API and the identity provider. */
@ConfigMapping(prefix = "waymark")
public interface ConsoleSettings {
    /** The base URL at which the console reaches the API. An address inside the cluster saves the way through the edge. */
    URI apiUrl();

    /** How long the console waits for the API before it shows an error. Uploads and downloads get longer. */
    @WithName("console.api-deadline")
    @WithDefault("20s")
    Duration apiDeadline();

    /** Encrypts the session cookie: 32 characters or more, the same on every replica. Changing it signs everyone out. */
    @WithName("console.session-key")
    String sessionKey();

    /** A second key whose cookies are accepted, for a rotation. Each is encrypted anew at its next use. */
    @WithName("console.session-key-alternate")
    Optional<String> sessionKeyAlternate();

    /** The console's confidential client at the identity provider. The create service needs it too. */
    @WithName("oidc.client-id")
    Optional<String> clientId();

    /** That client's secret. */
    @WithName("oidc.client-secret")
    Optional<String> clientSecret();
}
