package io.waymark.console.guard;

import io.smallrye.config.ConfigSourceContext;
import io.smallrye.config.ConfigSourceFactory;
import io.smallrye.config.PropertiesConfigSource;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.config.spi.ConfigSource;

/** TLS ends at a proxy, so only the console's public URL tells that the login's redirects and cookies need https. */
public final class HttpsSettings implements ConfigSourceFactory {
    private static final int ORDINAL = 100;

    @Override
    public Iterable<ConfigSource> getConfigSources(ConfigSourceContext context) {
        String url = context.getValue("waymark.console-url").getValue();
        if (url == null || !url.startsWith("https:")) {
            return List.of();
        }
        return List.of(new PropertiesConfigSource(
                Map.of(
                        "quarkus.oidc.authentication.force-redirect-https-scheme", "true",
                        "quarkus.oidc.authentication.cookie-force-secure", "true"),
                "console behind TLS",
                ORDINAL));
    }
}
