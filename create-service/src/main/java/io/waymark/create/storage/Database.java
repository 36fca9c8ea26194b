package io.waymark.create.storage;

import io.quarkus.hibernate.reactive.panache.Panache;
import io.quarkus.vertx.core.runtime.context.VertxContextSafetyToggle;
import io.smallrye.common.vertx.VertxContext;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.mutiny.sqlclient.Pool;
import io.vertx.mutiny.sqlclient.Row;
import io.vertx.mutiny.sqlclient.RowSet;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.vertx.pgclient.PgException;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The mapping database, with a deadline on every call. A call that misses it, or is cancelled, ends in the database too. */
@Singleton
public final class Database {
    private static final Duration QUERY_DEADLINE = Duration.ofSeconds(15);
    private static final Duration TRANSACTION_DEADLINE = Duration.ofSeconds(45);
    private static final Duration COMMIT_DEADLINE = Duration.ofSeconds(15);

    /** A cancelled call that ends within this keeps its connection, which is cheaper than opening another. */
    private static final long GRACE_MILLIS = 250;

    private static final String DEADLOCK = "40P01";
    private static final int DEADLOCK_RETRIES = 8;

    private final Pool pool;
    private final Vertx vertx;

    Database(Pool pool, Vertx vertx) {
        this.pool = pool;
        this.vertx = vertx;
    }

    public Uni<RowSet<Row>> query(String sql, Tuple arguments) {
        return read(client -> client.preparedQuery(sql).execute(arguments));
    }

    /** The same for a thread that may block. A time may be an {@link Instant}. */
    public RowSet<Row> queryAndWait(String sql, @Nullable Object... arguments) {
        Tuple tuple = Tuple.tuple();
        for (Object argument : arguments) {
            tuple.addValue(argument instanceof Instant time ? SqlValues.timestamp(time) : argument);
        }
        return query(sql, tuple).await().indefinitely();
    }

    /** Runs statements that need no transaction. */
    public <T> Uni<T> read(Function<SqlClient, Uni<T>> work) {
        // Asked to run a statement itself, the pool logs an uncaught error for each connection that is refused.
        return limited(QUERY_DEADLINE, call -> pool.withConnection(connection -> call.run(connection, work)));
    }

    /**
     * The work runs again if it loses a deadlock. It must use only the client it is given: if every transaction waited for
     * a second connection, none would get one.
     */
    public <T> Uni<T> transaction(Function<SqlClient, Uni<T>> work) {
        return transaction(work, result -> Uni.createFrom().voidItem());
    }

    /** The same, with a step that follows every commit, even if the caller has given up meanwhile. */
    public <T> Uni<T> transaction(Function<SqlClient, Uni<T>> work, Function<T, Uni<?>> afterCommit) {
        return limited(
                TRANSACTION_DEADLINE,
                call -> pool.<T>withTransaction(tx -> call.run(tx, work))
                        .onFailure(Database::isDeadlock)
                        .retry()
                        .atMost(DEADLOCK_RETRIES)
                        .call(afterCommit));
    }

    /** Runs a statement while no other replica runs one under this advisory lock. */
    public Uni<RowSet<Row>> queryUnderLock(AdvisoryLock lock, String sql, Tuple arguments) {
        return transaction(tx -> lock.take(tx).chain(() -> tx.preparedQuery(sql).execute(arguments)));
    }

    /** Reads Panache entities, from any thread. */
    public <T> Uni<T> readEntities(Supplier<Uni<T>> work) {
        return inSession(() -> Panache.withSession(work));
    }

    /** Changes Panache entities in one transaction, from any thread. */
    public <T> Uni<T> writeEntities(Supplier<Uni<T>> work) {
        return inSession(() -> Panache.withTransaction(work));
    }

    /** A session needs an event loop and a context of its own. It is memoized, so that a cancellation can't leave it open. */
    private <T> Uni<T> inSession(Supplier<Uni<T>> work) {
        return Uni.createFrom()
                .deferred(() -> {
                    Context context = VertxContext.getOrCreateDuplicatedContext(vertx);
                    VertxContextSafetyToggle.setContextSafe(context, true);
                    return Uni.createFrom()
                            .<T>deferred(work::get)
                            .runSubscriptionOn(task -> context.runOnContext(ignored -> task.run()))
                            .memoize()
                            .indefinitely();
                })
                .ifNoItem()
                .after(TRANSACTION_DEADLINE)
                .fail();
    }

    private <T> Uni<T> limited(Duration deadline, Function<Call, Uni<T>> steps) {
        return Uni.createFrom().deferred(() -> {
            Call call = new Call();
            // Memoized, so that a cancellation stops the steps only by way of the call, and never after a commit.
            Uni<T> outcome = steps.apply(call).memoize().indefinitely();
            return outcome.ifNoItem()
                    .after(deadline)
                    .recoverWithUni(() -> call.abort()
                            ? Call.<T>timedOut()
                            : outcome.ifNoItem().after(COMMIT_DEADLINE).fail())
                    .onCancellation()
                    .invoke(() -> abandon(call));
        });
    }

    private void abandon(Call call) {
        if (!call.abortIfWaiting()) {
            vertx.setTimer(GRACE_MILLIS, timer -> call.abort());
        }
    }

    private static boolean isDeadlock(Throwable failure) {
        return failure instanceof PgException refused && DEADLOCK.equals(refused.getSqlState());
    }
}
