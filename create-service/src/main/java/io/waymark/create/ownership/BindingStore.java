package io.waymark.create.ownership;

import static io.waymark.create.ownership.DomainRows.BOUND;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Bound domains. A change applies only while owner, status and token are as they were read, since a DNS query is slow. */
@Singleton
final class BindingStore {
    private static final String UNCHANGED =
            " WHERE name = $1 AND (workspace, status, token) IS NOT DISTINCT FROM ($2, $3, $4) RETURNING " + BOUND;

    /** Named as their columns are. */
    enum Setting {
        HOME_URL,
        NOT_FOUND_URL,
        TLS_SECRET
    }

    private final DomainRows rows;

    BindingStore(DomainRows rows) {
        this.rows = rows;
    }

    Optional<Domain> find(String name) {
        return rows.one("SELECT " + BOUND + " FROM short_domain WHERE name = $1", name);
    }

    List<Domain> all() {
        return rows.list("SELECT " + BOUND + " FROM short_domain");
    }

    List<Domain> visibleTo(String workspace) {
        return rows.list("SELECT " + BOUND + " FROM short_domain WHERE workspace = $1 OR workspace IS NULL", workspace);
    }

    /** Binds on an operator's word. Empty if another workspace holds the name. What is shared stays shared. */
    Optional<Domain> vouch(String name, String workspace, boolean shared) {
        String sql = """
                INSERT INTO short_domain AS held (name, workspace) VALUES ($1, CASE WHEN NOT $3 THEN $2 END)
                ON CONFLICT (name) DO UPDATE
                SET workspace = CASE WHEN NOT $3 THEN held.workspace END, status = 'verified', token = NULL,
                    finding = NULL, next_check_at = NULL, seen_here = false, away_since = NULL
                WHERE held.workspace IS NULL OR held.workspace = $2
                RETURNING
                """;
        return rows.one(sql + BOUND, name, workspace, shared);
    }

    Optional<Domain> setStatus(
            Domain domain, Domain.Status status, @Nullable String finding, Instant now, @Nullable Instant nextCheck) {
        return change(
                domain,
                "status = $5, finding = $6, checked_at = $7, next_check_at = $8, seen_here = false, away_since = NULL",
                status.spelling(),
                finding,
                now,
                nextCheck);
    }

    Optional<Domain> noteRelease(Domain domain, ReleaseStep.Wait step, Instant now, Instant nextCheck) {
        return change(
                domain,
                "seen_here = $5, away_since = $6, finding = $7, checked_at = $8, next_check_at = $9",
                step.seenHere(),
                step.awaySince(),
                step.finding(),
                now,
                nextCheck);
    }

    /** Sets only the columns given, so that edits of different ones don't undo each other. */
    Optional<Domain> configure(Domain domain, Map<Setting, @Nullable String> values) {
        List<String> assignments = new ArrayList<>();
        values.keySet().forEach(setting -> assignments.add(setting + " = $" + (5 + assignments.size())));
        return values.isEmpty()
                ? Optional.of(domain)
                : change(domain, String.join(", ", assignments), values.values().toArray());
    }

    /** Its links stay in the table, so their codes stay taken. */
    void release(Domain domain) {
        rows.run("DELETE FROM short_domain" + UNCHANGED, arguments(domain));
    }

    /** Takes the domain that has waited longest, and keeps other replicas off it until {@code lease}. */
    Optional<Domain> takeDue(Instant now, Instant lease) {
        String sql = """
                UPDATE short_domain SET next_check_at = $2
                WHERE name = (SELECT name FROM short_domain WHERE next_check_at <= $1
                              ORDER BY next_check_at LIMIT 1 FOR UPDATE SKIP LOCKED)
                RETURNING
                """;
        return rows.one(sql + BOUND, now, lease);
    }

    long count(Domain.Status status) {
        return rows.run("SELECT count(*) FROM short_domain WHERE status = $1", status.spelling())
                .iterator()
                .next()
                .getLong(0);
    }

    private Optional<Domain> change(Domain domain, String assignments, @Nullable Object... values) {
        return rows.one("UPDATE short_domain SET " + assignments + UNCHANGED, arguments(domain, values));
    }

    /** The four that {@code UNCHANGED} takes, and then the statement's own. */
    private static @Nullable Object[] arguments(Domain domain, @Nullable Object... values) {
        List<@Nullable Object> all = new ArrayList<>(
                Arrays.asList(domain.name(), domain.workspace(), domain.status().spelling(), domain.token()));
        all.addAll(Arrays.asList(values));
        return all.toArray();
    }
}
