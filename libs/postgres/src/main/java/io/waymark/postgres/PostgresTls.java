package io.waymark.postgres;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.net.KeyCertOptions;
import io.vertx.core.net.PemKeyCertOptions;
import io.vertx.core.net.PemTrustOptions;
import io.vertx.core.net.PfxOptions;
import io.vertx.core.net.TrustOptions;
import io.vertx.pgclient.PgConnectOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;
import javax.net.ssl.TrustManagerFactory;
import org.postgresql.jdbc.SslMode;

/** Gives the reactive client the certificates that the JDBC driver would use for the same URL. */
final class PostgresTls {
    private PostgresTls() {}

    static void apply(PostgresUrl url, PgConnectOptions options) {
        SslMode mode = url.sslMode();
        options.setHostnameVerificationAlgorithm(mode.verifyPeerName() ? "HTTPS" : "");
        options.setTrustAll(!mode.verifyCertificate());
        if (mode.verifyCertificate()) {
            options.setTrustOptions(
                    url.parameter("sslrootcert").isPresent()
                            ? new PemTrustOptions().addCertPath(file(url, "sslrootcert"))
                            : TrustOptions.wrap(jvmTrustStore()));
        }
        if (mode != SslMode.DISABLE
                && url.parameter("sslkey").filter(key -> !key.isEmpty()).isPresent()) {
            options.setKeyCertOptions(clientCertificate(url));
        }
    }

    /** As in the driver, the key's file name tells its format. */
    private static KeyCertOptions clientCertificate(PostgresUrl url) {
        String key = file(url, "sslkey");
        if (key.endsWith(".p12") || key.endsWith(".pfx")) {
            return new PfxOptions()
                    .setPath(key)
                    .setPassword(url.parameter("sslpassword").orElse(""));
        }
        PemKeyCertOptions pem = new PemKeyCertOptions().setCertPath(file(url, "sslcert"));
        return key.endsWith(".key") || key.endsWith(".pem") ? pem.setKeyPath(key) : pem.setKeyValue(derToPem(key));
    }

    private static Buffer derToPem(String key) {
        try {
            String encoded = Base64.getMimeEncoder().encodeToString(Files.readAllBytes(Path.of(key)));
            return Buffer.buffer("-----BEGIN PRIVATE KEY-----\n" + encoded + "\n-----END PRIVATE KEY-----\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String file(PostgresUrl url, String parameter) {
        String name = url.parameter(parameter).orElseThrow(() -> PostgresUrl.invalid("lacks " + parameter));
        if (!Files.isReadable(Path.of(name))) {
            throw PostgresUrl.invalid("has " + parameter + "=" + name + ", which can't be read");
        }
        return Path.of(name).toAbsolutePath().toString();
    }

    private static TrustManagerFactory jvmTrustStore() {
        try {
            var trusted = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trusted.init((KeyStore) null);
            return trusted;
        } catch (GeneralSecurityException unreadable) {
            throw new IllegalStateException("The JVM's trust store can't be read.", unreadable);
        }
    }
}
