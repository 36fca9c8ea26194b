package io.waymark.create.domain;

import com.google.common.base.Strings;
import io.quarkus.hibernate.reactive.panache.Panache;
import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.LockModeType;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A domain that links may be on. The migration explains each column. */
@Entity
@Table(name = "short_domain")
public class BoundDomain extends PanacheEntityBase {
    @Id
    public String name;

    public @Nullable String workspace;

    @Nullable
    String openTo;

    String status;
    public @Nullable String homeUrl;
    public @Nullable String notFoundUrl;
    public @Nullable String tlsSecret;

    @Nullable
    String appleAppSiteAssociation;

    @Nullable
    String assetLinks;

    @Nullable
    String robotsTxt;

    @Nullable
    String token;

    @Nullable
    String finding;

    @Nullable
    Instant checkedAt;

    @Nullable
    Instant nextCheckAt;

    boolean seenHere;

    @Nullable
    Instant awaySince;

    Instant createdAt;

    /** Adds a verified domain unless the name is bound already, and says whether it did. */
    public static Uni<Boolean> addIfFree(String name) {
        return Panache.executeUpdate("insert into BoundDomain (name) values (?1) on conflict do nothing", name)
                .map(added -> added > 0);
    }

    public static Uni<BoundDomain> lock(String name) {
        return findById(name, LockModeType.PESSIMISTIC_WRITE);
    }

    /** Whether the workspace may have links on it. */
    public boolean admits(String other) {
        return snapshot().admits(other);
    }

    /** Any change of status starts a release afresh. */
    void moveTo(Domain.Status next, @Nullable String nextFinding, @Nullable Instant nextCheck) {
        status = next.spelling();
        finding = nextFinding;
        nextCheckAt = nextCheck;
        seenHere = false;
        awaySince = null;
    }

    Domain snapshot() {
        return new Domain(
                name,
                workspace,
                Strings.nullToEmpty(openTo).lines().toList(),
                Domain.Status.valueOf(status.toUpperCase(Locale.ROOT)),
                token,
                finding,
                checkedAt,
                seenHere,
                awaySince,
                homeUrl,
                notFoundUrl,
                tlsSecret,
                new DomainFiles(appleAppSiteAssociation, assetLinks, robotsTxt),
                createdAt);
    }
}
