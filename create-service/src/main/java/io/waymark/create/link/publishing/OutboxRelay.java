package io.waymark.create.link.publishing;

import com.google.common.collect.Streams;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.vertx.mutiny.sqlclient.Row;
import io.vertx.mutiny.sqlclient.RowSet;
import io.waymark.core.link.LinkEvent;
import io.waymark.core.link.LinkEventHandler;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.SqlValues;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Moves the outbox to Kafka, at least once. It deletes what it has sent and keeps no cursor, because ids don't commit in
 * order. Every replica relays, each skipping the rows that another holds.
 */
@Singleton
final class OutboxRelay {
    private static final Duration PAUSE = Duration.ofMillis(200);
    private static final String TAKE = """
            WITH oldest AS (SELECT id, links FROM outbox ORDER BY id LIMIT 500 FOR UPDATE SKIP LOCKED),
                 counted AS (SELECT id, sum(links) OVER (ORDER BY id) - links AS ahead FROM oldest)
            DELETE FROM outbox WHERE id = ANY (ARRAY(SELECT id FROM counted WHERE ahead < 50000)) RETURNING events""";
    private static final String LAG =
            "SELECT extract(epoch FROM now() - created_at)::float8 FROM outbox ORDER BY id LIMIT 1";

    private final Database database;
    private final LinkEventHandler handler;
    private final Counter relayed;
    private volatile double lagSeconds;

    OutboxRelay(Database database, LinkEventHandler handler, MeterRegistry metrics) {
        this.database = database;
        this.handler = handler;
        this.relayed = metrics.counter("waymark.outbox.relayed");
        metrics.gauge("waymark.outbox.lag.seconds", this, relay -> relay.lagSeconds);
    }

    void start(@Observes StartupEvent start, Workers workers) {
        workers.drain("outbox", PAUSE, this::relaySome);
    }

    private boolean relaySome() {
        Optional<Double> lag = SqlValues.first(database.queryAndWait(LAG), row -> row.getDouble(0));
        lagSeconds = lag.orElse(0.0);
        if (lag.isEmpty()) {
            return false;
        }

        int sent = database.transaction(tx -> tx.preparedQuery(TAKE)
                        .execute()
                        .emitOn(Infrastructure.getDefaultWorkerPool())
                        .map(this::send))
                .await()
                .indefinitely();
        relayed.increment(sent);
        // A trickle is left to gather for a moment, so that it doesn't cost a transaction for each link.
        return sent >= 25;
    }

    private int send(RowSet<Row> rows) {
        List<LinkEvent> events = Streams.stream(rows)
                .flatMap(row -> Arrays.stream(row.getDelegate().getArrayOfBuffers(0)))
                .map(event -> LinkEvent.decode(event.getBytes()))
                .toList();
        if (!events.isEmpty()) {
            handler.handle(events);
        }
        return events.size();
    }
}
