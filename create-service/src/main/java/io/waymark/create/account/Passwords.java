package io.waymark.create.account;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.waymark.contract.problem.ProblemType;
import io.waymark.platform.PasswordHasher;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Hashes the passwords of built-in accounts. */
@Singleton
final class Passwords {
    private static final int COST = 12;

    private final PasswordHasher hasher = new PasswordHasher("passwords", 16);
    private final Vertx vertx;

    Passwords(Vertx vertx) {
        this.vertx = vertx;
    }

    Uni<String> hash(String password) {
        return inTurn(() -> hasher.hash(password, COST));
    }

    /** Takes as long when there is no hash to compare with. */
    Uni<Boolean> matches(String password, @Nullable String hash) {
        return hash == null ? hash(password).replaceWith(false) : inTurn(() -> hasher.matches(password, hash));
    }

    private <T> Uni<T> inTurn(Supplier<CompletableFuture<T>> work) {
        return Uni.createFrom()
                .completionStage(() -> Future.fromCompletionStage(work.get(), vertx.getOrCreateContext())
                        .toCompletionStage())
                .onFailure(RejectedExecutionException.class)
                .transform(full -> ProblemType.UNAVAILABLE
                        .with("Too many people are signing in at once.")
                        .retryAfter(Duration.ofSeconds(5)));
    }
}
