package io.waymark.create.campaign;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.waymark.contract.link.CampaignsApi.Campaign;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** A campaign that links have named. The transaction that makes links counts them here. */
@Entity
@DynamicUpdate
@Table(name = "campaign")
public class CampaignRow extends PanacheEntityBase {
    @Embeddable
    public record Key(String workspace, String name) {}

    @EmbeddedId
    Key key;

    long links;
    Instant createdAt;

    int graceDays;

    @Nullable
    Instant forgetAt;

    Campaign view() {
        return new Campaign(key.name(), links, createdAt, graceDays, null);
    }
}
