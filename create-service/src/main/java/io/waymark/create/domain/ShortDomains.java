package io.waymark.create.domain;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Row;
import io.vertx.mutiny.sqlclient.RowSet;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.api.access.Caller;
import io.waymark.api.problem.ProblemType;
import io.waymark.core.url.DomainName;
import io.waymark.create.database.Database;
import io.waymark.platform.Site;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The domains that links are on: the default one, and those bound to a workspace or shared. */
@Singleton
public final class ShortDomains {
    private static final Duration PAUSE = Duration.ofSeconds(3);
    private static final ProblemType UNUSABLE =
            new ProblemType(422, "domain-not-usable", "Links can't be made on this domain");

    private final Database database;
    private final Site site;
    private volatile Set<String> bound = Set.of();

    ShortDomains(Database database, Site site) {
        this.database = database;
        this.site = site;
    }

    /** The normalized name, or the default domain for null. Fails unless the caller may make links there. */
    public Uni<String> usableBy(Caller caller, @Nullable String name) {
        return Uni.createFrom()
                .item(() -> name == null ? site.defaultDomain() : DomainName.normalize(name))
                .call(domain -> domain.equals(site.defaultDomain())
                        ? Uni.createFrom().voidItem()
                        : requireVerified(caller, domain));
    }

    /** Whether the caller's workspace has this normalized domain to itself. */
    public Uni<Boolean> belongsTo(Caller caller, String domain) {
        return database.query(
                        "SELECT FROM short_domain WHERE name = $1 AND workspace = $2",
                        Tuple.of(domain, caller.workspace()))
                .map(rows -> rows.size() > 0);
    }

    /** Whether a normalized host is a short domain. Answers from memory, which follows other replicas within seconds. */
    public boolean isOurs(String host) {
        return host.equals(site.defaultDomain()) || bound.contains(host);
    }

    /** Blocks until memory holds what has been committed. */
    public synchronized void refresh() {
        RowSet<Row> rows = database.queryAndWait("SELECT name FROM short_domain");
        bound = rows.stream().map(row -> row.getString(0)).collect(Collectors.toUnmodifiableSet());
    }

    void start(@Observes StartupEvent start, Workers workers) {
        try {
            refresh();
        } catch (RuntimeException leftToTheTask) {
            // The service starts whether or not the database answers.
        }
        workers.every("short-domains", PAUSE, this::refresh);
    }

    private Uni<?> requireVerified(Caller caller, String domain) {
        return database.query(
                        "SELECT status FROM short_domain WHERE name = $1 AND (workspace IS NULL OR workspace = $2)",
                        Tuple.of(domain, caller.workspace()))
                .map(rows ->
                        rows.size() == 0 ? "unknown" : rows.iterator().next().getString(0))
                .invoke(status -> {
                    if (!status.equals("verified")) {
                        throw UNUSABLE.at("domain", "'" + domain + "' " + explain(status))
                                .exception();
                    }
                });
    }

    private static String explain(String status) {
        return switch (status) {
            case "lapsed" -> "has lost its TXT record. Its links still work; restore the record to make new ones.";
            case "releasing" -> "is being given up, and takes no new links.";
            default -> "is neither a verified domain of this workspace nor a shared one. Add and verify it first.";
        };
    }
}
