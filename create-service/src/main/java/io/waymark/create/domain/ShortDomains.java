package io.waymark.create.domain;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.url.DomainName;
import io.waymark.create.destination.ShortHosts;
import io.waymark.create.storage.Database;
import io.waymark.platform.Site;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The domains that links are on: the default one, and those bound to a workspace or shared. */
@Singleton
public final class ShortDomains implements ShortHosts {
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
        return find(domain)
                .map(found -> found.filter(row -> caller.workspace().equals(row.workspace))
                        .isPresent());
    }

    /** Whether the workspace may have links on this normalized domain. */
    public Uni<Boolean> admits(String workspace, String domain) {
        return find(domain)
                .map(found -> domain.equals(site.defaultDomain())
                        || found.filter(row -> row.admits(workspace)).isPresent());
    }

    /** Answers from memory, which follows other replicas within seconds. */
    @Override
    public boolean isOurs(String host) {
        return host.equals(site.defaultDomain()) || bound.contains(host);
    }

    /** Blocks until memory holds what has been committed. */
    public synchronized void refresh() {
        bound = database.readEntities(() -> BoundDomain.<BoundDomain>listAll()).await().indefinitely().stream()
                .map(row -> row.name)
                .collect(Collectors.toUnmodifiableSet());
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
        return find(domain)
                .map(found -> found.filter(row -> row.admits(caller.workspace()))
                        .map(row -> row.status)
                        .orElse("unknown"))
                .invoke(status -> {
                    if (!status.equals("verified")) {
                        throw UNUSABLE.at("domain", "'" + domain + "' " + explain(status))
                                .exception();
                    }
                });
    }

    public Uni<Optional<BoundDomain>> find(String domain) {
        return database.readEntities(() -> BoundDomain.<BoundDomain>findById(domain))
                .map(Optional::ofNullable);
    }

    private static String explain(String status) {
        return switch (status) {
            case "lapsed" -> "has lost its TXT record. Its links still work; restore the record to make new ones.";
            case "releasing" -> "is being given up, and takes no new links.";
            default -> "is neither a verified domain of this workspace nor a shared one. Add and verify it first.";
        };
    }
}
