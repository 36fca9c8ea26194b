package io.waymark.create.webhook;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.internal.ClickFeedApi.Extent;
import io.waymark.core.click.FeedCursor;
import io.waymark.create.storage.Database;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Supplier;

/** Takes one cursor forward by one message. The cursor moves only after the receiver's answer, so a crash repeats and never skips. */
@Singleton
final class Deliverer {
    private static final int GONE = 410;

    private record Due(WebhookRow webhook, WebhookCursor cursor) {}

    private final Database database;
    private final Sender sender;
    private final Clock clock;

    Deliverer(Database database, Sender sender, Clock clock) {
        this.database = database;
        this.sender = sender;
        this.clock = clock;
    }

    /** Whether there is more to do now. */
    boolean step(Feed feed, UUID cursorId, Extent extent) {
        Due due = database.readEntities(() -> WebhookCursor.<WebhookCursor>findById(cursorId)
                        .onItem()
                        .ifNotNull()
                        .transformToUni(cursor -> WebhookRow.<WebhookRow>findById(cursor.webhookId)
                                .onItem()
                                .ifNotNull()
                                .transform(webhook -> new Due(webhook, cursor))))
                .await()
                .indefinitely();
        if (due == null
                || !due.webhook.enabled
                || (due.webhook.failingSince != null && due.webhook.nextAttemptAt.isAfter(clock.instant()))) {
            return false;
        }
        if (FeedCursor.parse(due.cursor.next).position() <= extent.dropped() && extent.dropped() > due.cursor.gapTold) {
            return send(due, gap(feed, due.cursor, extent), () -> update(due.cursor, "gapTold = ?3", extent.dropped()));
        }
        Feed.Stretch stretch = feed.read(due.webhook, due.cursor);
        Message message = stretch.message();
        Supplier<Uni<?>> advance = () -> update(
                due.cursor, "next = ?3, pendingUntil = null", stretch.end().toString());
        if (message == null) {
            write(advance);
        } else if (due.cursor.pendingUntil == null) {
            write(() -> update(due.cursor, "pendingUntil = ?3", stretch.end().toString()));
        }
        return (message == null || send(due, message, advance)) && stretch.end().position() <= extent.newest();
    }

    private static Message gap(Feed feed, WebhookCursor cursor, Extent extent) {
        Instant from = Comparators.max(FeedCursor.parse(cursor.next).time(), cursor.since);
        Instant to = Comparators.max(from, new FeedCursor(extent.dropped(), 0).time());
        return new Message(
                Message.idOf(cursor.id, "gap", extent.dropped()),
                "gap",
                to,
                Map.of("feed", feed.name(), "from", from, "to", to));
    }

    private boolean send(Due due, Message message, Supplier<Uni<?>> ifDelivered) {
        DeliveryRow attempt = sender.send(due.webhook, message);
        write(() -> WebhookRow.<WebhookRow>findById(due.webhook.id, LockModeType.PESSIMISTIC_WRITE)
                .onItem()
                .ifNotNull()
                .call(webhook -> attempt.keep()
                        .chain(() ->
                                attempt.delivered() ? succeeded(webhook, ifDelivered) : failed(webhook, attempt))));
        return attempt.delivered();
    }

    private static Uni<?> succeeded(WebhookRow webhook, Supplier<Uni<?>> then) {
        webhook.failingSince = null;
        return then.get();
    }

    private Uni<?> failed(WebhookRow webhook, DeliveryRow attempt) {
        Instant now = clock.instant();
        Instant since = requireNonNullElse(webhook.failingSince, now);
        webhook.failingSince = since;
        webhook.nextAttemptAt = now.plus(Backoff.after(Duration.between(since, now)));
        if (!Objects.equals(attempt.status, GONE) || !webhook.enabled) {
            return Uni.createFrom().voidItem();
        }
        webhook.enabled = false;
        return webhook.record("receiver", "disabled");
    }

    /** It does nothing once a replica that took over has moved the cursor, or a replay has replaced it. */
    private static Uni<Integer> update(WebhookCursor cursor, String assignments, Object value) {
        return WebhookCursor.update(assignments + " where id = ?1 and next = ?2", cursor.id, cursor.next, value);
    }

    private void write(Supplier<Uni<?>> work) {
        database.writeEntities(() -> work.get().replaceWithVoid()).await().indefinitely();
    }
}
