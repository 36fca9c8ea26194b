package io.waymark.create.webhook;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.webhook.WebhooksApi.Delivery;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One attempt to deliver a message. It keeps the answer's status, and never its body. */
@Entity
@Table(name = "webhook_delivery")
public class DeliveryRow extends PanacheEntityBase {
    static final int KEPT = 100;

    @Id
    UUID id = UUID.randomUUID();

    UUID webhookId;
    Instant at;
    String messageId;
    String type;

    @Nullable
    Integer status;

    @Nullable
    String failure;

    long millis;

    boolean delivered() {
        return status != null && status / 100 == 2;
    }

    Uni<?> keep() {
        return persistAndFlush()
                .chain(() -> delete(
                        "webhookId = ?1 and at < (select d.at from DeliveryRow d where d.webhookId = ?1 order by d.at desc offset "
                                + (KEPT - 1) + " rows fetch first 1 rows only)",
                        webhookId));
    }

    Delivery view() {
        return new Delivery(messageId, type, at, delivered(), status, failure, millis);
    }
}
