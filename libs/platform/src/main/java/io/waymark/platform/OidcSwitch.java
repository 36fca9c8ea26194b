package io.waymark.platform;

import io.smallrye.config.ConfigSourceContext;
import io.smallrye.config.ConfigSourceFactory;
import io.smallrye.config.PropertiesConfigSource;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.config.spi.ConfigSource;

/** Sets {@value #IN_USE} to whether an issuer is named. Without one, people sign in with built-in accounts. */
public final class OidcSwitch implements ConfigSourceFactory {
    public static final String IN_USE = "oidc.in-use";

    private static final int ORDINAL = 100;

    @Override
    public Iterable<ConfigSource> getConfigSources(ConfigSourceContext context) {
        String issuer = context.getValue("waymark.oidc.issuer").getValue();
        boolean named = issuer != null && !issuer.isBlank();
        return List.of(new PropertiesConfigSource(Map.of(IN_USE, String.valueOf(named)), "OIDC switch", ORDINAL));
    }
}
