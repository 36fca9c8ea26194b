package io.waymark.create.report;

import io.smallrye.mutiny.Uni;
import java.util.UUID;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import io.waymark.api.access.Caller;
import com.google.common.base.Strings;
import jakarta.persistence.Id;
import jakarta.persistence.Entity;
import io.waymark.create.audit.Audit;
import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.waymark.core.link.LinkName;
import java.time.Instant;


/** An address that shows one link's or one campaign's figures to anyone. Revoking it removes the row. */
@Entity
@Table(name = "stats_share")
public class ShareRow extends PanacheEntityBase {
    @Id UUID id = UUID.randomUUID();
    String secret;
    String workspace;
    @Nullable String link;
    @Nullable String campaign;
    @Nullable String title;
    Instant createdAt;

    @Nullable LinkName linkName() { return link == null ? null : LinkName.fromString(link); }

    Uni<Void> record(Caller caller, String verb) { return Audit.add(workspace, caller.subject(), "share." + verb, link == null ? Strings.nullToEmpty(campaign) : link, ""); }
}
