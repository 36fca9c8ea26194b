package io.waymark.create.webhook;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.problem.ProblemType;
import io.waymark.contract.webhook.WebhooksApi;
import io.waymark.contract.webhook.WebhooksApi.Delivery;
import io.waymark.contract.webhook.WebhooksApi.NewWebhook;
import io.waymark.contract.webhook.WebhooksApi.WebhookChange;
import io.waymark.contract.webhook.WebhooksApi.WebhookView;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Plan;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.ActiveAccount;
import io.waymark.create.workspace.WorkspaceState;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes and changes a workspace's webhooks. Every method blocks. */
@Singleton
final class Webhooks {
    private static final int MOST = 10;
    private static final int SECRET_BYTES = 32;
    /** A click just after a webhook is made may be stamped a little before. */
    private static final Duration CLOCK_ERROR = Duration.ofMillis(100);

    private final SecureRandom random = new SecureRandom();
    private final Database database;
    private final Feeds feeds;
    private final Sender sender;
    private final WebhookWorker worker;
    private final boolean hasClicks;
    private final Clock clock;

    Webhooks(Database database, Feeds feeds, Sender sender, WebhookWorker worker, Plan plan, Clock clock) {
        this.database = database;
        this.feeds = feeds;
        this.sender = sender;
        this.worker = worker;
        this.hasClicks = plan.countsClicks();
        this.clock = clock;
    }

    WebhookView make(Caller caller, NewWebhook request) {
        WorkspaceState state =
                WorkspaceState.of(database, caller.workspace()).await().indefinitely();
        state.requireNotSuspended();
        state.requireUpgraded("Release 1.0 would make and change links without telling a webhook.");
        WebhookRow webhook = new WebhookRow();
        webhook.workspace = caller.workspace();
        webhook.events = String.join(",", checkedEvents(request.events()));
        webhook.url = sender.checkedUrl(request.url());
        webhook.secret = newSecret();
        webhook.createdAt = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        webhook.nextAttemptAt = webhook.createdAt;
        database.writeEntities(() -> ActiveAccount.require(caller)
                        .chain(() -> WebhookRow.count("workspace", webhook.workspace))
                        .invoke(made -> ProblemType.CONFLICT.throwIf(
                                made >= MOST, "A workspace can have " + MOST + " webhooks. Delete one first."))
                        .call(() -> webhook.persistAndFlush())
                        .call(() ->
                                WebhookCursor.persist(feeds.cursorsFor(webhook, webhook.createdAt.minus(CLOCK_ERROR))))
                        .call(() -> webhook.record(caller.subject(), "created")))
                .await()
                .indefinitely();
        worker.wake();
        return webhook.view(webhook.secret);
    }

    List<WebhookView> list(Caller caller) {
        return database
                .readEntities(
                        () -> WebhookRow.<WebhookRow>list("workspace = ?1 order by createdAt", caller.workspace()))
                .await()
                .indefinitely()
                .stream()
                .map(webhook -> webhook.view(null))
                .toList();
    }

    WebhookRow require(Caller caller, UUID id) {
        return database.readEntities(() -> own(caller, id, LockModeType.NONE))
                .await()
                .indefinitely();
    }

    WebhookView edit(Caller caller, UUID id, WebhookChange change) {
        String url = change.url() == null ? null : sender.checkedUrl(change.url());
        return change(caller, id, webhook -> {
                    boolean turnsOff = webhook.enabled && Boolean.FALSE.equals(change.enabled());
                    webhook.url = requireNonNullElse(url, webhook.url);
                    webhook.enabled = requireNonNullElse(change.enabled(), webhook.enabled);
                    webhook.nextAttemptAt = clock.instant();
                    return webhook.record(caller.subject(), turnsOff ? "disabled" : "changed");
                })
                .view(null);
    }

    void delete(Caller caller, UUID id) {
        change(
                caller,
                id,
                webhook -> webhook.record(caller.subject(), "deleted").call(() -> webhook.delete()));
    }

    WebhookView rotate(Caller caller, UUID id) {
        WebhookRow rotated = change(caller, id, webhook -> {
            webhook.previousSecret = webhook.secret;
            webhook.secret = newSecret();
            webhook.rotatedAt = clock.instant();
            return webhook.record(caller.subject(), "rotated");
        });
        return rotated.view(rotated.secret);
    }

    WebhookView replay(Caller caller, UUID id, @Nullable String from) {
        Instant time = Input.required("from", Input.field("from", from).time());
        if (time.isAfter(clock.instant()) || time.isBefore(Instant.EPOCH)) {
            throw new InvalidInputException("from", "Give a time between 1970 and now.");
        }
        return change(
                        caller,
                        id,
                        webhook -> WebhookCursor.<WebhookCursor>list("webhookId", id)
                                .chain(cursors -> {
                                    webhook.nextAttemptAt = clock.instant();
                                    // A receiver that is behind that time must still get what lies between.
                                    List<WebhookCursor> moved = cursors.stream()
                                            .map(cursor ->
                                                    WebhookCursor.of(webhook, cursor.feed, cursor.rewoundTo(time)))
                                            .toList();
                                    return WebhookCursor.delete("webhookId", id)
                                            .call(() -> WebhookCursor.persist(moved))
                                            .call(() -> webhook.record(caller.subject(), "replayed"));
                                }))
                .view(null);
    }

    /** An answer also ends the wait of one that was failing. */
    Delivery test(Caller caller, UUID id) {
        WorkspaceState.of(database, caller.workspace()).await().indefinitely().requireNotSuspended();
        DeliveryRow attempt = sender.send(
                require(caller, id),
                new Message(Message.idOf(UUID.randomUUID()), "test", clock.instant(), Map.of("webhook", id)));
        change(caller, id, webhook -> {
            webhook.failingSince = attempt.delivered() ? null : webhook.failingSince;
            return attempt.keep();
        });
        return attempt.view();
    }

    List<Delivery> deliveries(Caller caller, UUID id) {
        return Lists.transform(
                database.readEntities(() -> own(caller, id, LockModeType.NONE)
                                .chain(() -> DeliveryRow.<DeliveryRow>list("webhookId = ?1 order by at desc", id)))
                        .await()
                        .indefinitely(),
                DeliveryRow::view);
    }

    private WebhookRow change(Caller caller, UUID id, Function<WebhookRow, Uni<?>> change) {
        WebhookRow changed = database.writeEntities(
                        () -> own(caller, id, LockModeType.PESSIMISTIC_WRITE).call(change))
                .await()
                .indefinitely();
        worker.wake();
        return changed;
    }

    private static Uni<WebhookRow> own(Caller caller, UUID id, LockModeType lock) {
        return WebhookRow.<WebhookRow>findById(id, lock)
                .invoke(webhook -> ProblemType.NOT_FOUND.throwIf(
                        webhook == null || !webhook.workspace.equals(caller.workspace()),
                        "This workspace has no webhook with that id."));
    }

    private List<String> checkedEvents(@Nullable List<String> events) {
        if (events == null
                || events.isEmpty()
                || !events.stream().allMatch(event -> event != null && WebhooksApi.EVENTS.contains(event))) {
            throw new InvalidInputException(
                    "events", "Give one or more of " + String.join(", ", WebhooksApi.EVENTS) + ".");
        }
        if (!hasClicks && events.stream().anyMatch(event -> event.endsWith("clicks"))) {
            throw new InvalidInputException(
                    "events", "No click can be sent from here: the policy keeps no single clicks.");
        }
        return WebhooksApi.EVENTS.stream().filter(events::contains).toList();
    }

    private String newSecret() {
        byte[] key = new byte[SECRET_BYTES];
        random.nextBytes(key);
        return "whsec_" + Base64.getEncoder().encodeToString(key);
    }
}
