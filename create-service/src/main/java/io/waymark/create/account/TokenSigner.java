package io.waymark.create.account;

import io.waymark.api.access.OwnToken;
import io.waymark.create.storage.Keyring;
import jakarta.inject.Singleton;
import java.security.PrivateKey;
import java.util.Base64;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;
import org.jose4j.keys.EdDsaKeyUtil;
import org.jose4j.lang.JoseException;

/** Holds the key behind Waymark's own tokens. No other service has more than its public half. */
@Singleton
final class TokenSigner {
    private final PrivateKey key;
    private final String publicKey;

    TokenSigner(Keyring keyring, TrialUsers trialUsers) throws JoseException {
        // Another key, so that no token of a trial is good once the installation is public.
        byte[] seed = keyring.key(trialUsers.exist() ? "trial access tokens" : "access tokens");
        key = new EdDsaKeyUtil().privateKey(seed, EdDsaKeyUtil.ED25519);
        publicKey = Base64.getEncoder()
                .encodeToString(new Ed25519PrivateKeyParameters(seed)
                        .generatePublicKey()
                        .getEncoded());
    }

    String sign(OwnToken token) {
        return token.sign(key);
    }

    String publicKey() {
        return publicKey;
    }
}
