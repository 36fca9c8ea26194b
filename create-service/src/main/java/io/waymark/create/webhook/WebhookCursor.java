package io.waymark.create.webhook;

import com.google.common.collect.Comparators;
import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.waymark.core.click.FeedCursor;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** How far a webhook has come in one feed. A receiver that is down costs this row, and no queue. */
@Entity
@Table(name = "webhook_cursor")
public class WebhookCursor extends PanacheEntityBase {
    /** Positions go by the clock of another database, which may be behind. */
    private static final Duration CLOCK_DIFFERENCE = Duration.ofMinutes(10);

    @Id
    UUID id = UUID.randomUUID();

    UUID webhookId;
    String feed;
    String next;

    @Nullable
    String pendingUntil;

    Instant since;
    long gapTold;

    static WebhookCursor of(WebhookRow webhook, String feed, Instant since) {
        WebhookCursor cursor = new WebhookCursor();
        cursor.webhookId = webhook.id;
        cursor.feed = feed;
        cursor.next = FeedCursor.at(since.minus(CLOCK_DIFFERENCE)).toString();
        cursor.since = since;
        return cursor;
    }

    /** The earlier of that time and the one that this cursor has reached. */
    Instant rewoundTo(Instant time) {
        return Comparators.min(
                time, Comparators.max(since, FeedCursor.parse(next).time()));
    }
}
