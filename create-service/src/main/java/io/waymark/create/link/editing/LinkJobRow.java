package io.waymark.create.link.editing;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.waymark.contract.link.LinkJobsApi.LinkJob;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One change to all the links that match a filter, and how far it has come. */
@Entity
@Table(name = "link_job")
public class LinkJobRow extends PanacheEntityBase {
    @Id
    UUID id = UUID.randomUUID();

    String workspace;
    String askedBy;
    String action;

    @Nullable
    String request;

    @Nullable
    String nextPage;

    String state = "running";
    long total;
    long processed;
    long changed;
    long refused;

    @Nullable
    String detail;

    Instant createdAt;

    @Nullable
    Instant finishedAt;

    LinkJob view() {
        return new LinkJob(
                id,
                action,
                state,
                state.equals("done") ? processed : Math.max(total, processed),
                processed,
                changed,
                refused,
                detail,
                createdAt,
                finishedAt);
    }
}
