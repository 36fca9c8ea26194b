package io.waymark.create.workspace.team;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.access.MemberRole;
import io.waymark.contract.access.TeamsApi.InvitationView;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An invitation to a team, without its secret. Using or withdrawing it removes the row. */
@Entity
public class Invitation extends PanacheEntityBase {
    @Id
    UUID id = UUID.randomUUID();

    String hash;
    String teamId;

    @Enumerated(EnumType.STRING)
    MemberRole role;

    String invitedBy;
    Instant expiresAt;

    /** Ends the invitations to a team, or those that the person of a personal workspace has made. */
    public static Uni<Void> lapseWith(String workspace) {
        return delete("teamId = ?1 or 'user:' || invitedBy = ?1", workspace).replaceWithVoid();
    }

    InvitationView view(@Nullable String url) {
        return new InvitationView(id, role, expiresAt, url);
    }
}
