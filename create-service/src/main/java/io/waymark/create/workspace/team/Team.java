package io.waymark.create.workspace.team;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;

/** A workspace that a person made. */
@Entity
public class Team extends PanacheEntityBase {
    @Id
    String id;

    String name;
    String madeBy;
    Instant createdAt;

    public static Uni<Boolean> exists(String id) {
        return count("id", id).map(found -> found > 0);
    }
}
