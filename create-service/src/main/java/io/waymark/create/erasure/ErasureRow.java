package io.waymark.create.erasure;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An erasure, and how far it has come. */
@Entity
@Table(name = "erasure")
public class ErasureRow extends PanacheEntityBase {
    @Id
    UUID id;

    String kind;
    String askedBy;

    /** Set until the account's own data is gone. */
    @Nullable
    String account;

    long links;

    @Nullable
    Instant oldestLink;

    long evidence;
    long wiped;
    long rawClicks;
    Instant nextStepAt;
    Instant createdAt;

    @Nullable
    Instant finishedAt;
}
