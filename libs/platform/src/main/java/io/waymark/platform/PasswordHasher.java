package io.waymark.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.bouncycastle.crypto.generators.OpenBSDBCrypt;

/**
 * Hashes passwords with bcrypt, which needs no heap to speak of. It has one thread, and so takes one core at most. A call
 * throws {@link RejectedExecutionException} if too many are waiting.
 */
public final class PasswordHasher {
    private static final int SALT_BYTES = 16;
    private static final HashFunction DIGEST = Hashing.hmacSha256("waymark passwords".getBytes(UTF_8));

    private final SecureRandom random = new SecureRandom();
    private final Executor thread;

    public PasswordHasher(String threadName, int mostWaiting) {
        thread = BoundedThreads.of(threadName, 1, mostWaiting);
    }

    public CompletableFuture<String> hash(String password, int cost) {
        byte[] salt = new byte[SALT_BYTES];
        random.nextBytes(salt);
        return CompletableFuture.supplyAsync(
                () -> OpenBSDBCrypt.generate(digest(password).toCharArray(), salt, cost), thread);
    }

    public CompletableFuture<Boolean> matches(String password, String hash) {
        return CompletableFuture.supplyAsync(
                () -> OpenBSDBCrypt.checkPassword(hash, digest(password).toCharArray()), thread);
    }

    /** Bcrypt reads only 72 bytes, and keyboards differ in how they write an accent. */
    public static String digest(String password) {
        return DIGEST.hashString(Normalizer.normalize(password, Normalizer.Form.NFKC), UTF_8)
                .toString();
    }
}
