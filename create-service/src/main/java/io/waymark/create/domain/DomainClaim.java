package io.waymark.create.domain;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A workspace's claim on a name, which binds nothing until DNS proves it. */
@Entity
@Table(name = "domain_claim")
public class DomainClaim extends PanacheEntityBase {
    @Embeddable
    public record Key(String workspace, String name) {}

    @EmbeddedId
    Key key;

    String token;

    @Nullable
    String finding;

    @Nullable
    Instant checkedAt;

    Instant nextCheckAt;
    Instant createdAt;

    Domain snapshot() {
        return new Domain(
                key.name(),
                key.workspace(),
                List.of(),
                Domain.Status.PENDING,
                token,
                finding,
                checkedAt,
                false,
                null,
                null,
                null,
                null,
                DomainFiles.NONE,
                createdAt);
    }
}
