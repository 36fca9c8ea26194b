package io.waymark.create.account;

import io.quarkus.runtime.Startup;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.waymark.api.access.OwnToken;
import io.waymark.create.storage.Keyring;
import jakarta.inject.Singleton;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;
import org.jose4j.keys.EdDsaKeyUtil;
import org.jose4j.lang.JoseException;

/** Holds the key behind Waymark's own tokens. No other service has more than its public half. */
@Singleton
@Startup
final class TokenSigner {
    private static final String DERIVED = "derived";

    /** The key that signs people's tokens. */
    @ConfigMapping(prefix = "waymark")
    interface Settings {
        /** 64 hex digits, the same on every replica, or {@code derived} for one that follows from the key of codes. */
        @WithDefault("derived")
        String signingKey();

        /** A second key whose tokens are accepted, for a rotation. */
        Optional<String> signingKeyAlternate();
    }

    private final List<KeyPair> keys = new ArrayList<>();

    TokenSigner(Settings settings, Keyring keyring, TrialUsers trialUsers) throws JoseException {
        // Another key, so that no token of a trial is good once the installation is public.
        String purpose = trialUsers.exist() ? "trial access tokens" : "access tokens";
        for (String key : Stream.concat(Stream.of(settings.signingKey()), settings.signingKeyAlternate().stream())
                .toList()) {
            byte[] seed = (key.equals(DERIVED) ? keyring : Keyring.of("WAYMARK_SIGNING_KEY", key)).key(purpose);
            keys.add(new KeyPair(
                    new EdDsaKeyUtil()
                            .publicKey(
                                    new Ed25519PrivateKeyParameters(seed)
                                            .generatePublicKey()
                                            .getEncoded(),
                                    EdDsaKeyUtil.ED25519),
                    new EdDsaKeyUtil().privateKey(seed, EdDsaKeyUtil.ED25519)));
        }
    }

    String sign(OwnToken token) {
        return token.sign(keys.get(0));
    }

    List<String> publicKeys() {
        return keys.stream()
                .map(key -> Base64.getEncoder().encodeToString(new EdDsaKeyUtil().rawPublicKey(key.getPublic())))
                .toList();
    }
}
