package io.waymark.worker;

import io.smallrye.config.ConfigSourceInterceptor;
import io.smallrye.config.ConfigSourceInterceptorContext;
import io.smallrye.config.ConfigValue;
import io.waymark.postgres.PostgresUrl;
import io.waymark.postgres.SessionSetup;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Has each JDBC data source read its URL, and set up its connections, as the reactive client does. */
public final class JdbcSettings implements ConfigSourceInterceptor {
    private static final long serialVersionUID = 1L;
    private static final String URL = ".jdbc.url";
    private static final String SETUP = ".jdbc.new-connection-sql";

    @Override
    public @Nullable ConfigValue getValue(ConfigSourceInterceptorContext context, String name) {
        ConfigValue setting = context.proceed(name);
        if (setting == null || setting.getValue() == null) {
            return setting;
        }
        if (name.endsWith(URL)) {
            return url(setting).map(url -> setting.withValue(url.jdbc())).orElse(setting);
        }
        if (name.endsWith(SETUP)) {
            return url(context.proceed(name.replace(SETUP, URL)))
                    .map(url -> setting.withValue(SessionSetup.sql(url, setting.getValue())))
                    .orElse(setting);
        }
        return setting;
    }

    /** Empty while the jar is built, when the URL is still an expression. */
    private static Optional<PostgresUrl> url(@Nullable ConfigValue setting) {
        return Optional.ofNullable(setting)
                .map(ConfigValue::getValue)
                .filter(url -> url.startsWith("jdbc:") && !url.startsWith("jdbc:${"))
                .map(url -> PostgresUrl.ofPrimary(url.substring("jdbc:".length())));
    }
}
