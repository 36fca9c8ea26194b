package io.waymark.create.link.publishing;

import io.smallrye.mutiny.Uni;
import io.vertx.core.buffer.Buffer;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.link.LinkEvent;
import java.util.List;

/** Keeps link events in the transaction that caused them, until the {@link OutboxRelay} has sent them. */
public final class Outbox {
    private Outbox() {}

    public static Uni<Void> add(SqlClient tx, List<LinkEvent> events) {
        int links = events.stream().mapToInt(event -> event.links().size()).sum();
        Buffer[] encoded =
                events.stream().map(event -> Buffer.buffer(event.encode())).toArray(Buffer[]::new);
        return tx.preparedQuery("INSERT INTO outbox (links, events) VALUES ($1, $2)")
                .execute(Tuple.of(links, encoded))
                .replaceWithVoid();
    }
}
