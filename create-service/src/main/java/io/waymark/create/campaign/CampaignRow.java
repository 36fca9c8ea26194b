package io.waymark.create.campaign;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.waymark.contract.link.CampaignsApi.Campaign;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;

/** A campaign that links have named. The transaction that makes links counts them here. */
@Entity
@Table(name = "campaign")
public class CampaignRow extends PanacheEntityBase {
    @Embeddable
    public record Key(String workspace, String name) {}

    @EmbeddedId
    Key key;

    long links;
    Instant createdAt;

    Campaign view() {
        return new Campaign(key.name(), links, createdAt);
    }
}
