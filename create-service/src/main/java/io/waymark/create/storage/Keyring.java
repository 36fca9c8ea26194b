package io.waymark.create.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import io.quarkus.runtime.Startup;
import io.smallrye.config.ConfigMapping;
import io.waymark.core.input.InvalidInputException;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HexFormat;

/** Derives a key for each purpose from the installation's one secret, so that no two uses share a key. */
@Singleton
@Startup
public final class Keyring {
    /** The secret behind codes. */
    @ConfigMapping(prefix = "waymark.codes")
    public interface Settings {
        /**
         * 64 hex digits, the same on every replica. Losing or changing it harms no link, but ends the sessions of a provider's
         * people, voids the secrets of anonymous links and makes {@code hash} forget which URLs it has seen.
         */
        String key();
    }

    private final HashFunction root;

    @Inject
    Keyring(Settings settings) {
        this("WAYMARK_CODES_KEY", settings.key());
    }

    private Keyring(String setting, String key) {
        if (!key.matches("\\p{XDigit}{64}")) {
            throw new InvalidInputException(
                    setting, setting + " must be 64 hex digits. Make one with: openssl rand -hex 32");
        }
        root = Hashing.hmacSha256(HexFormat.of().parseHex(key));
    }

    public static Keyring of(String setting, String key) {
        return new Keyring(setting, key);
    }

    public byte[] key(String purpose) {
        return root.hashString(purpose, UTF_8).asBytes();
    }

    public HashFunction hmac(String purpose) {
        return Hashing.hmacSha256(key(purpose));
    }
}
