package io.waymark.create.database;

import io.smallrye.mutiny.Uni;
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
import org.jspecify.annotations.Nullable;

/** The mapping database, with a deadline on every call. */
@Singleton
public final class Database {
    private static final Duration QUERY_DEADLINE = Duration.ofSeconds(15);
    private static final Duration TRANSACTION_DEADLINE = Duration.ofSeconds(45);
    private static final String DEADLOCK = "40P01";
    private static final int DEADLOCK_RETRIES = 8;

    private final Pool pool;

    Database(Pool pool) {
        this.pool = pool;
    }

    public Uni<RowSet<Row>> query(String sql, Tuple arguments) {
        return read(client -> client.preparedQuery(sql).execute(arguments));
    }

    /** The same for a thread that may block. A time may be an {@link Instant}. */
    public RowSet<Row> queryAndWait(String sql, @Nullable Object... arguments) {
        Tuple tuple = Tuple.tuple();
        for (Object argument : arguments) {
            tuple.addValue(argument instanceof Instant time ? Rows.timestamp(time) : argument);
        }
        return query(sql, tuple).await().indefinitely();
    }

    /** Runs statements that need no transaction. */
    public <T> Uni<T> read(Function<SqlClient, Uni<T>> work) {
        // Asked to run a statement itself, the pool logs an uncaught error for each connection that is refused.
        return pool.<T>withConnection(connection -> Uni.createFrom().deferred(() -> work.apply(connection)))
                .ifNoItem()
                .after(QUERY_DEADLINE)
                .fail();
    }

    /**
     * The work runs again if it loses a deadlock. It must use only the client it is given: if every transaction waited for
     * a second connection, none would get one.
     */
    public <T> Uni<T> transaction(Function<SqlClient, Uni<T>> work) {
        // Deferred, because the pool rolls back after a failed result but not after a thrown exception.
        return pool.<T>withTransaction(tx -> Uni.createFrom().deferred(() -> work.apply(tx)))
                .onFailure(Database::isDeadlock)
                .retry()
                .atMost(DEADLOCK_RETRIES)
                .ifNoItem()
                .after(TRANSACTION_DEADLINE)
                .fail();
    }

    private static boolean isDeadlock(Throwable failure) {
        return failure instanceof PgException refused && DEADLOCK.equals(refused.getSqlState());
    }
}
