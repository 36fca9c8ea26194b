package io.waymark.create.report;

import com.google.common.base.Strings;
import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.core.link.LinkName;
import io.waymark.create.audit.Audit;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An address that shows one link's or one campaign's figures to anyone. Revoking it removes the row. */
@Entity
@Table(name = "stats_share")
public class ShareRow extends PanacheEntityBase {
    @Id
    UUID id = UUID.randomUUID();

    String secret;
    String workspace;

    @Nullable
    String link;

    @Nullable
    String campaign;

    @Nullable
    String title;

    Instant createdAt;

    @Nullable
    LinkName linkName() {
        return link == null ? null : LinkName.fromString(link);
    }

    Uni<Void> record(Caller caller, String verb) {
        return Audit.add(
                workspace, caller.subject(), "share." + verb, link == null ? Strings.nullToEmpty(campaign) : link, "");
    }
}
