package io.waymark.create.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.waymark.contract.problem.ProblemType;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.bouncycastle.crypto.generators.OpenBSDBCrypt;
import org.jspecify.annotations.Nullable;

/** Hashes passwords with bcrypt, which needs no heap to speak of. It has one thread, so sign-ins take one core at most. */
@Singleton
final class Passwords {
    private static final int COST = 12;
    private static final int SALT_BYTES = 16;
    private static final int MOST_WAITING = 16;
    private static final HashFunction DIGEST = Hashing.hmacSha256("waymark passwords".getBytes(UTF_8));

    private final SecureRandom random = new SecureRandom();
    private final Vertx vertx;
    private final Executor thread = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MOST_WAITING),
            new ThreadFactoryBuilder()
                    .setNameFormat("passwords")
                    .setDaemon(true)
                    .build());

    Passwords(Vertx vertx) {
        this.vertx = vertx;
    }

    Uni<String> hash(String password) {
        byte[] salt = new byte[SALT_BYTES];
        random.nextBytes(salt);
        return inTurn(() -> OpenBSDBCrypt.generate(digest(password), salt, COST));
    }

    /** Takes as long when there is no hash to compare with. */
    Uni<Boolean> matches(String password, @Nullable String hash) {
        return hash == null
                ? hash(password).replaceWith(false)
                : inTurn(() -> OpenBSDBCrypt.checkPassword(hash, digest(password)));
    }

    /** Bcrypt reads only 72 bytes, and keyboards differ in how they write an accent. */
    private static char[] digest(String password) {
        return DIGEST.hashString(Normalizer.normalize(password, Normalizer.Form.NFKC), UTF_8)
                .toString()
                .toCharArray();
    }

    private <T> Uni<T> inTurn(Supplier<T> work) {
        return Uni.createFrom()
                .completionStage(() -> Future.fromCompletionStage(
                                CompletableFuture.supplyAsync(work, thread), vertx.getOrCreateContext())
                        .toCompletionStage())
                .onFailure(RejectedExecutionException.class)
                .transform(full -> ProblemType.UNAVAILABLE
                        .with("Too many people are signing in at once.")
                        .retryAfter(Duration.ofSeconds(5)));
    }
}
