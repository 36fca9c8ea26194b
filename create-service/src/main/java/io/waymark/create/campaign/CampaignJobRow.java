package io.waymark.create.campaign;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.waymark.contract.link.CampaignsApi.CampaignJob;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An action on all links of a campaign, and how far it has come. The migration explains each column. */
@Entity
@Table(name = "campaign_job")
public class CampaignJobRow extends PanacheEntityBase {
    @Id
    UUID id = UUID.randomUUID();

    String workspace;
    String campaign;
    String action;
    String askedBy;
    String state = "running";
    long total;
    long processed;
    long changed;

    @Nullable
    String nextPage;

    @Nullable
    String detail;

    /** When its last step ended. Only a replica of release 1.0 puts it in the future. */
    Instant leaseUntil;

    Instant createdAt;

    @Nullable
    Instant finishedAt;

    CampaignJob view() {
        return new CampaignJob(
                id,
                campaign,
                action,
                state,
                Math.max(total, processed),
                processed,
                changed,
                detail,
                createdAt,
                finishedAt);
    }
}
