package io.waymark.create.ownership;

import static io.waymark.create.ownership.DomainRows.BOUND;
import static io.waymark.create.ownership.DomainRows.CLAIM;
import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Claims that are not yet proved. */
@Singleton
final class ClaimStore {
    private final DomainRows rows;

    ClaimStore(DomainRows rows) {
        this.rows = rows;
    }

    Optional<Domain> find(String workspace, String name) {
        return rows.one("SELECT " + CLAIM + " FROM domain_claim WHERE workspace = $1 AND name = $2", workspace, name);
    }

    List<Domain> of(String workspace) {
        return rows.list("SELECT " + CLAIM + " FROM domain_claim WHERE workspace = $1", workspace);
    }

    /** A claim that exists keeps its token, which may be in DNS already. */
    Domain add(String workspace, String name, String token, Instant firstCheck) {
        String sql = """
                INSERT INTO domain_claim (workspace, name, token, next_check_at) VALUES ($1, $2, $3, $4)
                ON CONFLICT (workspace, name) DO UPDATE SET next_check_at = $4 RETURNING
                """;
        return rows.one(sql + CLAIM, workspace, name, token, firstCheck).orElseThrow();
    }

    /** Binds the name, unless another workspace holds it and can still show its own proof. */
    Optional<Domain> bind(Domain claim, Instant now, Instant nextCheck) {
        String sql = """
                INSERT INTO short_domain AS held (name, workspace, token, checked_at, next_check_at)
                SELECT name, workspace, token, $3, $4 FROM domain_claim WHERE workspace = $1 AND name = $2
                ON CONFLICT (name) DO UPDATE
                SET workspace = $1, token = excluded.token, status = 'verified', finding = NULL, checked_at = $3,
                    next_check_at = $4, seen_here = false, away_since = NULL, home_url = NULL, not_found_url = NULL,
                    tls_secret = NULL, created_at = $3
                WHERE held.status <> 'verified'
                RETURNING
                """;
        Optional<Domain> bound = rows.one(sql + BOUND, claim.workspace(), claim.name(), now, nextCheck);
        bound.ifPresent(unused -> remove(requireNonNull(claim.workspace()), claim.name()));
        return bound;
    }

    Optional<Domain> note(Domain claim, String finding, Instant now, Instant nextCheck) {
        String sql = """
                UPDATE domain_claim SET finding = $3, checked_at = $4, next_check_at = $5
                WHERE workspace = $1 AND name = $2 RETURNING
                """;
        return rows.one(sql + CLAIM, claim.workspace(), claim.name(), finding, now, nextCheck);
    }

    void remove(String workspace, String name) {
        rows.run("DELETE FROM domain_claim WHERE workspace = $1 AND name = $2", workspace, name);
    }

    void removeOlderThan(Instant time) {
        rows.run("DELETE FROM domain_claim WHERE created_at < $1", time);
    }

    /** Takes the claim that has waited longest, and keeps other replicas off it until {@code lease}. */
    Optional<Domain> takeDue(Instant now, Instant lease) {
        String sql = """
                UPDATE domain_claim SET next_check_at = $2
                WHERE (workspace, name) = (SELECT workspace, name FROM domain_claim WHERE next_check_at <= $1
                                           ORDER BY next_check_at LIMIT 1 FOR UPDATE SKIP LOCKED)
                RETURNING
                """;
        return rows.one(sql + CLAIM, now, lease);
    }

    long count() {
        return rows.run("SELECT count(*) FROM domain_claim").iterator().next().getLong(0);
    }
}
