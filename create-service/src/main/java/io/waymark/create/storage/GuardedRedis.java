package io.waymark.create.storage;

import dev.failsafe.CircuitBreaker;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.mutiny.redis.client.Redis;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Request;
import io.vertx.redis.client.Response;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Redis as something we can do without: no call fails, none waits long, and after a few faults none waits at all. */
@Singleton
public final class GuardedRedis {
    private static final Duration DEADLINE = Duration.ofMillis(250);

    private final Redis redis;
    private final Counter failed;
    private final CircuitBreaker<Object> breaker = CircuitBreaker.builder()
            .withFailureThreshold(3)
            .withSuccessThreshold(1)
            .withDelay(Duration.ofSeconds(2))
            .build();

    GuardedRedis(Redis redis, MeterRegistry metrics) {
        this.redis = redis;
        this.failed = metrics.counter("waymark.create.redis.failures");
    }

    /** Empty if Redis doesn't answer in time. */
    public Uni<Optional<Response>> ask(Request request) {
        return Uni.createFrom()
                .deferred(() -> isWorthWaitingFor()
                        ? briefly(redis.getDelegate().send(request))
                        : Uni.createFrom().item(Optional.<Response>empty()));
    }

    /** Sends each request once the one before has ended. They go out even when nobody waits, in case Redis is back. */
    public Uni<Void> tell(List<Request> requests) {
        return Uni.createFrom().deferred(() -> {
            Future<Response> sent = Future.succeededFuture();
            for (Request request : requests) {
                sent = sent.transform(before -> redis.getDelegate().send(request));
            }
            return isWorthWaitingFor()
                    ? briefly(sent).replaceWithVoid()
                    : Uni.createFrom().voidItem();
        });
    }

    /** While the circuit is open, it is a ping that finds out whether Redis is back, and not somebody's request. */
    private boolean isWorthWaitingFor() {
        if (breaker.isClosed()) {
            return true;
        }
        if (breaker.tryAcquirePermit()) {
            briefly(redis.getDelegate().send(Request.cmd(Command.PING)))
                    .subscribe()
                    .with(pong -> {});
        }
        return false;
    }

    private Uni<Optional<Response>> briefly(Future<Response> sent) {
        CompletableFuture<Optional<Response>> answer = sent.toCompletionStage()
                .toCompletableFuture()
                .orTimeout(DEADLINE.toMillis(), TimeUnit.MILLISECONDS)
                .handle(this::record);
        // A copy, so that the breaker learns the outcome even if the request is cancelled.
        return Uni.createFrom().completionStage(answer.copy());
    }

    private Optional<Response> record(@Nullable Response response, @Nullable Throwable failure) {
        if (failure == null) {
            breaker.recordSuccess();
        } else {
            breaker.recordFailure();
            failed.increment();
        }
        return Optional.ofNullable(response);
    }
}
