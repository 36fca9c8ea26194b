package io.waymark.create.webhook;

import io.quarkus.runtime.StartupEvent;
import io.vertx.mutiny.sqlclient.Row;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.contract.internal.ClickFeedApi.Extent;
import io.waymark.core.click.FeedCursor;
import io.waymark.core.link.LinkName;
import io.waymark.create.link.LinkViews;
import io.waymark.create.link.Links;
import io.waymark.create.storage.AdvisoryLock;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.SqlValues;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What happened to links, a link to a message. Each is read as it is sent, so no queue holds a destination. */
@Singleton
final class LinkFeed implements Feed {
    private static final Duration KEPT = Duration.ofDays(30);

    /** A position is a time, and not a sequence's number as in the audit record, so that a replay can start at a time. */
    private static final String GIVE_POSITIONS = """
            WITH given AS (
                UPDATE webhook_event e SET position = waiting.number + greatest(
                    (SELECT max(position) FROM webhook_event), (extract(epoch FROM now()) * 1e6)::bigint)
                FROM (SELECT id, row_number() OVER (ORDER BY id) AS number
                      FROM (SELECT id FROM webhook_event WHERE position IS NULL ORDER BY id LIMIT 5000) oldest) waiting
                WHERE e.id = waiting.id RETURNING workspace, position)
            INSERT INTO webhook_event_extent SELECT workspace, max(position) FROM given GROUP BY 1
            ON CONFLICT (workspace) DO UPDATE SET newest = excluded.newest""";

    private static final String DROP_OLD = """
            WITH gone AS (
                DELETE FROM webhook_event WHERE at < $1 AND id IN (SELECT id FROM webhook_event ORDER BY id LIMIT 5000)
                RETURNING workspace, position)
            INSERT INTO webhook_event_extent AS e SELECT workspace, coalesce(max(position), 0), coalesce(max(position), 0) FROM gone GROUP BY 1
            ON CONFLICT (workspace) DO UPDATE SET dropped = greatest(e.dropped, excluded.dropped)""";
    /** With no event left, the cursor moves to the end as this statement sees it. */
    private static final String NEXT = """
            SELECT x.newest, e.* FROM webhook_event_extent x LEFT JOIN LATERAL (
                SELECT id, at, position, type, cardinality(links) AS size, place, links[place + 1] AS link
                FROM webhook_event, LATERAL (SELECT CASE WHEN position = $2 THEN $3 ELSE 0 END AS place) p
                WHERE workspace = $1 AND position >= $2 AND at >= $4 AND type = ANY ($5) ORDER BY position LIMIT 1) e ON true
            WHERE x.workspace = $1""";

    private final Database database;
    private final Links links;
    private final LinkViews views;

    LinkFeed(Database database, Links links, LinkViews views) {
        this.database = database;
        this.links = links;
        this.views = views;
    }

    void start(@Observes StartupEvent start, Workers workers, Clock clock) {
        workers.drain(
                "old-webhook-events",
                Duration.ofMinutes(10),
                () -> locked(
                                DROP_OLD,
                                Tuple.of(SqlValues.timestamp(clock.instant().minus(KEPT))))
                        > 0);
    }

    @Override
    public String name() {
        return "links";
    }

    @Override
    public boolean serves(String event) {
        return event.startsWith("link.");
    }

    @Override
    public Map<String, Extent> extents(List<String> workspaces) {
        locked(GIVE_POSITIONS, Tuple.tuple());
        Map<String, Extent> extents = new HashMap<>();
        database.queryAndWait(
                        "SELECT workspace, newest, dropped FROM webhook_event_extent WHERE workspace = ANY ($1)",
                        (Object) workspaces.toArray(String[]::new))
                .forEach(row -> extents.put(row.getString(0), new Extent(row.getLong(1), row.getLong(2))));
        return extents;
    }

    @Override
    public Stretch read(WebhookRow webhook, WebhookCursor cursor) {
        FeedCursor from = FeedCursor.parse(cursor.next);
        Row row = database.queryAndWait(
                        NEXT,
                        webhook.workspace,
                        from.position(),
                        from.place(),
                        cursor.since,
                        webhook.eventList().toArray(String[]::new))
                .iterator()
                .next();
        if (row.getLong("id") == null) {
            return new Stretch(null, new FeedCursor(Math.max(from.position(), row.getLong("newest") + 1), 0));
        }
        long position = row.getLong("position");
        int place = row.getInteger("place");
        return new Stretch(
                new Message(
                        Message.idOf(webhook.id, position, place),
                        row.getString("type"),
                        SqlValues.instant(row, "at"),
                        asItStands(webhook.workspace, LinkName.fromString(row.getString("link")))),
                place + 1 < row.getInteger("size")
                        ? new FeedCursor(position, place + 1)
                        : new FeedCursor(position + 1, 0));
    }

    /** Only its name, once it is another workspace's. */
    private Object asItStands(String workspace, LinkName name) {
        return links.find(name)
                .await()
                .indefinitely()
                .filter(link -> link.workspace().equals(workspace))
                .<Object>map(link -> views.of(link).await().indefinitely())
                .orElseGet(() -> Map.of("domain", name.domain(), "code", name.code(), "moved", true));
    }

    private int locked(String statement, Tuple values) {
        return database.queryUnderLock(AdvisoryLock.WEBHOOK_POSITIONS, statement, values)
                .await()
                .indefinitely()
                .rowCount();
    }
}
