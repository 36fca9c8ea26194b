package io.waymark.create.webhook;

import com.google.common.base.Splitter;
import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.webhook.WebhooksApi.WebhookView;
import io.waymark.create.audit.Audit;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import okhttp3.HttpUrl;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** A webhook. The migration explains each column. */
@Entity
@Table(name = "webhook")
@DynamicUpdate
public class WebhookRow extends PanacheEntityBase {
    private static final Duration OLD_SECRET_SIGNS = Duration.ofDays(1);

    @Id
    UUID id = UUID.randomUUID();

    String workspace;
    String url;
    String events;
    boolean enabled = true;
    String secret;

    @Nullable
    String previousSecret;

    @Nullable
    Instant rotatedAt;

    @Nullable
    Instant failingSince;

    Instant nextAttemptAt;
    Instant createdAt;

    /** With its host alone: a path often holds a credential. */
    Uni<Void> record(String actor, String verb) {
        return Audit.add(
                workspace,
                actor,
                "webhook." + verb,
                "webhook:" + id,
                HttpUrl.get(url).host());
    }

    List<String> eventList() {
        return Splitter.on(',').splitToList(events);
    }

    List<String> secretsAt(Instant now) {
        return previousSecret != null && rotatedAt != null && now.isBefore(rotatedAt.plus(OLD_SECRET_SIGNS))
                ? List.of(secret, previousSecret)
                : List.of(secret);
    }

    WebhookView view(@Nullable String shownSecret) {
        return new WebhookView(id, url, eventList(), enabled, failingSince, createdAt, shownSecret);
    }
}
