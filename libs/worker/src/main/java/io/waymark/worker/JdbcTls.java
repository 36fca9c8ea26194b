package io.waymark.worker;

import com.google.common.base.Strings;
import io.smallrye.config.ConfigSourceInterceptor;
import io.smallrye.config.ConfigSourceInterceptorContext;
import io.smallrye.config.ConfigValue;
import org.jspecify.annotations.Nullable;

/**
 * Has JDBC check a server against the JVM's trust store, as the reactive client does with the same URL. By itself it
 * looks for a file in the user's home, and with this factory it would check the certificate under every {@code sslmode}.
 */
public final class JdbcTls implements ConfigSourceInterceptor {
    private static final long serialVersionUID = 1L;

    @Override
    public @Nullable ConfigValue getValue(ConfigSourceInterceptorContext context, String name) {
        ConfigValue setting = context.proceed(name);
        if (setting == null || !name.endsWith(".jdbc.url")) {
            return setting;
        }
        String url = Strings.nullToEmpty(setting.getValue());
        return url.contains("sslmode=verify-") && !url.contains("sslrootcert=")
                ? setting.withValue(url + "&sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory")
                : setting;
    }
}
