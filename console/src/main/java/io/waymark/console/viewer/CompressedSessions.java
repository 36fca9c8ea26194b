package io.waymark.console.viewer;

import static java.util.Objects.requireNonNull;

import io.quarkus.oidc.AuthorizationCodeTokens;
import io.quarkus.oidc.OidcRequestContext;
import io.quarkus.oidc.OidcTenantConfig;
import io.quarkus.oidc.runtime.DefaultTokenStateManager;
import io.quarkus.oidc.runtime.TenantConfigContext;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.Priority;
import jakarta.enterprise.inject.Alternative;
import jakarta.inject.Singleton;
import java.security.Key;
import org.jose4j.jwe.JsonWebEncryption;
import org.jose4j.lang.JoseException;

/**
 * Compresses the session cookie, which otherwise overflows nginx's default 4 KB buffer for an answer's headers. The
 * compression is JWE's own, so Quarkus reads the cookie unaided, in older replicas too.
 */
@Singleton
@Alternative
@Priority(1)
final class CompressedSessions extends DefaultTokenStateManager {
    @Override
    public Uni<String> createTokenState(
            RoutingContext request,
            OidcTenantConfig config,
            AuthorizationCodeTokens tokens,
            OidcRequestContext<String> context) {
        Uni<String> session = super.createTokenState(request, config, tokens, context);
        if (!config.tokenStateManager().encryptionRequired()
                || config.tokenStateManager().splitTokens()) {
            return session;
        }
        TenantConfigContext tenant = requireNonNull(request.get(TenantConfigContext.class.getName()));
        return session.map(encrypted -> compress(encrypted, tenant.getSessionCookieEncryptionKey()));
    }

    private static String compress(String encrypted, Key key) {
        try {
            JsonWebEncryption original = new JsonWebEncryption();
            original.setKey(key);
            original.setCompactSerialization(encrypted);

            JsonWebEncryption compressed = new JsonWebEncryption();
            compressed.setKey(key);
            compressed.setAlgorithmHeaderValue(original.getAlgorithmHeaderValue());
            compressed.setEncryptionMethodHeaderParameter(original.getEncryptionMethodHeaderParameter());
            compressed.enableDefaultCompression();
            compressed.setPlaintext(original.getPlaintextBytes());
            return compressed.getCompactSerialization();
        } catch (JoseException failure) {
            throw new IllegalStateException("The session can't be encrypted.", failure);
        }
    }
}
