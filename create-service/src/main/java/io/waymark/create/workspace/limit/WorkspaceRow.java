package io.waymark.create.workspace.limit;

import io.quarkus.hibernate.reactive.panache.Panache;
import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** What an operator or a moderator has set for a workspace. It needs no row until then. */
@Entity
@Table(name = "workspace")
@DynamicUpdate
public class WorkspaceRow extends PanacheEntityBase {
    @Id
    public String id;

    @Nullable
    Long dailyLinkLimit;

    public @Nullable Instant suspendedAt;
    public @Nullable Instant firstLinkAt;

    /** In the order of their ids. {@code text} is in lower case. */
    public static Uni<List<WorkspaceRow>> after(String id, String text, int most) {
        return WorkspaceRow.<WorkspaceRow>find(
                        "id > ?1 and locate(?2, lower(id || ' ' || coalesce(function('name_of' as String, id), ''))) > 0 order by id",
                        id,
                        text)
                .range(0, most - 1)
                .list();
    }

    /** Makes the row if need be. */
    public static Uni<WorkspaceRow> of(String id) {
        return Panache.executeUpdate("insert into WorkspaceRow (id) values (?1) on conflict do nothing", id)
                .chain(() -> findById(id));
    }
}
