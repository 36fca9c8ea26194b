package io.waymark.create.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import io.quarkus.runtime.Startup;
import io.smallrye.config.ConfigMapping;
import io.waymark.core.input.InvalidInputException;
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
         * 64 hex digits, the same on every replica. It also signs the tokens of built-in accounts. Losing or changing it harms
         * no link, but voids the secrets of anonymous links and makes {@code hash} forget which URLs it has seen.
         */
        String key();
    }

    private final HashFunction root;

    Keyring(Settings settings) {
        if (!settings.key().matches("\\p{XDigit}{64}")) {
            throw new InvalidInputException(
                    "WAYMARK_CODES_KEY",
                    "WAYMARK_CODES_KEY must be 64 hex digits. Make one with: openssl rand -hex 32");
        }
        root = Hashing.hmacSha256(HexFormat.of().parseHex(settings.key()));
    }

    public byte[] key(String purpose) {
        return root.hashString(purpose, UTF_8).asBytes();
    }

    public HashFunction hmac(String purpose) {
        return Hashing.hmacSha256(key(purpose));
    }
}
