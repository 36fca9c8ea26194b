package io.waymark.create.workspace.limit;

import io.quarkus.hibernate.reactive.panache.Panache;
import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** What an operator or a moderator has set for a workspace. It needs no row until then. */
@Entity
@Table(name = "workspace")
@DynamicUpdate
public class WorkspaceRow extends PanacheEntityBase {
    @Id
    String id;

    @Nullable
    Long dailyLinkLimit;

    public @Nullable Instant suspendedAt;

    /** Makes the row if need be. */
    public static Uni<WorkspaceRow> of(String id) {
        return Panache.executeUpdate("insert into WorkspaceRow (id) values (?1) on conflict do nothing", id)
                .chain(() -> findById(id));
    }
}
