package io.waymark.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Stopwatch;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import com.google.common.util.concurrent.Uninterruptibles;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import org.bouncycastle.crypto.generators.OpenBSDBCrypt;

/**
 * Hashes passwords with bcrypt, which needs no heap to speak of. It has one thread, and so takes one core at most. A call
 * throws {@link RejectedExecutionException} if too many are waiting.
 */
public final class PasswordHasher {
    private static final int SALT_BYTES = 16;
    private static final HashFunction DIGEST = Hashing.hmacSha256("waymark passwords".getBytes(UTF_8));

    private final SecureRandom random = new SecureRandom();
    private final ThreadPoolExecutor thread;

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
        return CompletableFuture.supplyAsync(() -> fits(password, hash), thread);
    }

    /** The same, but while others wait, a wrong one is followed by a rest. So a flood of guesses gets a fifth of a core. */
    public CompletableFuture<Boolean> matchesSparingly(String password, String hash) {
        CompletableFuture<Boolean> answer = new CompletableFuture<>();
        thread.execute(() -> {
            Stopwatch took = Stopwatch.createStarted();
            boolean right = answer.completeAsync(() -> fits(password, hash), Runnable::run)
                    .exceptionally(failure -> false)
                    .join();
            if (!right && !thread.getQueue().isEmpty()) {
                Uninterruptibles.sleepUninterruptibly(took.elapsed().multipliedBy(4));
            }
        });
        return answer;
    }

    private static boolean fits(String password, String hash) {
        return OpenBSDBCrypt.checkPassword(hash, digest(password).toCharArray());
    }

    /** Bcrypt reads only 72 bytes, and keyboards differ in how they write an accent. */
    public static String digest(String password) {
        return DIGEST.hashString(Normalizer.normalize(password, Normalizer.Form.NFKC), UTF_8)
                .toString();
    }
}
