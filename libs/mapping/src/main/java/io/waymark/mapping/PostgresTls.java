package io.waymark.mapping;

import io.vertx.core.net.TrustOptions;
import io.vertx.pgclient.PgConnectOptions;
import io.vertx.pgclient.SslMode;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import javax.net.ssl.TrustManagerFactory;

/** Reads {@code sslmode} as libpq does: only the verify modes check the certificate, here against the JVM's trust store. */
public final class PostgresTls {
    private PostgresTls() {}

    public static PgConnectOptions apply(PgConnectOptions options) {
        boolean verifies = options.getSslMode() == SslMode.VERIFY_CA || options.getSslMode() == SslMode.VERIFY_FULL;
        options.setHostnameVerificationAlgorithm(options.getSslMode() == SslMode.VERIFY_FULL ? "HTTPS" : "");
        return verifies ? options.setTrustOptions(TrustOptions.wrap(trustStore())) : options.setTrustAll(true);
    }

    private static TrustManagerFactory trustStore() {
        try {
            var trusted = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trusted.init((KeyStore) null);
            return trusted;
        } catch (GeneralSecurityException unreadable) {
            throw new IllegalStateException("The JVM's trust store can't be read.", unreadable);
        }
    }
}
