package io.waymark.create.storage;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import org.jspecify.annotations.Nullable;

/** The installation's one row. A write to links reads it in its own transaction instead. */
@Entity
public class Installation extends PanacheEntityBase {
    @Id
    boolean onlyRow;

    public String sunsetStage;

    @Nullable
    Integer codeLength;

    long linksMade;
}
