package io.waymark.mapping;

import static java.util.Objects.requireNonNull;

import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.Tuple;
import io.waymark.core.blocklist.Blocklist;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The published blocklist, held in memory. Its owner calls {@link #refresh} on a background thread. */
public final class LiveBlocklist {
    private static final String QUERY = """
            SELECT version, CASE WHEN version <> $1 THEN content END,
                   (extract(epoch FROM statement_timestamp()) * 1000)::bigint
            FROM blocklist_snapshot""";
    private static final Duration DEADLINE = Duration.ofSeconds(20);

    /**
     * A snapshot.
     *
     * @param confirmedAt the database's time, in epoch milliseconds, at which this was last seen to be the newest
     */
    public record Loaded(Blocklist blocklist, long version, long confirmedAt) {}

    private final Pool database;
    private volatile @Nullable Loaded loaded;

    public LiveBlocklist(Pool database) {
        this.database = database;
    }

    /** Null until a snapshot has been read. */
    public @Nullable Loaded current() {
        return loaded;
    }

    /**
     * Blocks until the snapshot is confirmed or replaced; it is only transferred when it has changed. On a failure this
     * throws, and the earlier snapshot stays.
     */
    public void refresh() {
        Loaded held = loaded;
        Row row = database.withConnection(connection ->
                        connection.preparedQuery(QUERY).execute(Tuple.of(held == null ? -1L : held.version())))
                .toCompletionStage()
                .toCompletableFuture()
                .orTimeout(DEADLINE.toSeconds(), TimeUnit.SECONDS)
                .join()
                .iterator()
                .next();
        Buffer content = row.getBuffer(1);
        Blocklist blocklist = content == null ? requireNonNull(held).blocklist() : Blocklist.read(content.getBytes());
        loaded = new Loaded(blocklist, row.getLong(0), row.getLong(2));
    }
}
