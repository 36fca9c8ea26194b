package io.waymark.create.domain;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.smallrye.mutiny.Uni;
import io.waymark.create.audit.Audit;
import io.waymark.create.storage.Database;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Bound domains. A change applies only while owner, status and token are as they were read, since a DNS query is slow. */
@Singleton
final class BindingStore {
    /** The actor of what follows from a look at DNS. */
    static final String DNS = "dns";

    private final Database database;

    BindingStore(Database database) {
        this.database = database;
    }

    Optional<Domain> find(String name) {
        return list("name = ?1", name).stream().findFirst();
    }

    List<Domain> all() {
        return list("from BoundDomain");
    }

    List<Domain> visibleTo(String workspace) {
        return list("workspace = ?1 or workspace is null or locate(?1, openTo) > 0", workspace).stream()
                .filter(domain -> domain.admits(workspace))
                .toList();
    }

    List<Domain> dueAt(Instant now) {
        return list("nextCheckAt <= ?1 order by nextCheckAt", now);
    }

    /** Binds on an operator's word. Empty if another workspace holds the name. What is shared stays shared. */
    Optional<Domain> vouch(String actor, String name, String workspace, boolean shared) {
        return write(() -> BoundDomain.addIfFree(name)
                .chain(added -> BoundDomain.lock(name).<Optional<Domain>>map(row -> {
                    if (row.workspace != null && !row.workspace.equals(workspace)) {
                        return Optional.empty();
                    }
                    row.workspace = shared ? null : added ? workspace : row.workspace;
                    row.token = null;
                    row.moveTo(Domain.Status.VERIFIED, null, null);
                    return Optional.of(row.snapshot());
                }))
                .call(bound -> bound.isEmpty()
                        ? Uni.createFrom().voidItem()
                        : Audit.add(workspace, actor, "domain.added", name, shared ? "shared" : "")));
    }

    /** Binds a proved claim, unless it was withdrawn, or another workspace holds the name and can still show its own proof. */
    Optional<Domain> bind(Domain claim, Instant now, Instant nextCheck) {
        return write(() -> DomainClaim.<DomainClaim>findById(ClaimStore.keyOf(claim), LockModeType.PESSIMISTIC_WRITE)
                .chain(proved -> proved == null
                        ? Uni.createFrom().item(Optional.empty())
                        : BoundDomain.addIfFree(claim.name())
                                .chain(added -> BoundDomain.lock(claim.name())
                                        .chain(row -> added || row.snapshot().status() != Domain.Status.VERIFIED
                                                ? proved.delete()
                                                        .call(() -> Audit.add(
                                                                proved.key.workspace(),
                                                                DNS,
                                                                "domain.verified",
                                                                claim.name(),
                                                                ""))
                                                        .replaceWith(Optional.of(handOver(row, proved, now, nextCheck)))
                                                : Uni.createFrom().item(Optional.<Domain>empty())))));
    }

    private static Domain handOver(BoundDomain row, DomainClaim to, Instant now, Instant nextCheck) {
        row.workspace = to.key.workspace();
        row.openTo = null;
        row.token = to.token;
        row.homeUrl = null;
        row.notFoundUrl = null;
        row.tlsSecret = null;
        row.appleAppSiteAssociation = null;
        row.assetLinks = null;
        row.robotsTxt = null;
        row.createdAt = now;
        row.checkedAt = now;
        row.moveTo(Domain.Status.VERIFIED, null, nextCheck);
        return row.snapshot();
    }

    Optional<Domain> setStatus(
            String actor,
            Domain domain,
            Domain.Status status,
            @Nullable String finding,
            Instant now,
            @Nullable Instant nextCheck) {
        return change(actor, domain, row -> {
            row.moveTo(status, finding, nextCheck);
            row.checkedAt = now;
        });
    }

    Optional<Domain> noteRelease(Domain domain, ReleaseStep.Wait step, Instant now, Instant nextCheck) {
        return change(DNS, domain, row -> {
            row.moveTo(domain.status(), step.finding(), nextCheck);
            row.seenHere = step.seenHere();
            row.awaySince = step.awaySince();
            row.checkedAt = now;
        });
    }

    Optional<Domain> change(String actor, Domain domain, Consumer<BoundDomain> change) {
        return write(() -> lockUnchanged(domain).chain(found -> {
            if (found.isEmpty()) {
                return Uni.createFrom().item(Optional.<Domain>empty());
            }
            Domain before = found.get().snapshot();
            change.accept(found.get());
            Domain after = found.get().snapshot();
            return DomainAudit.record(actor, before, after).replaceWith(Optional.of(after));
        }));
    }

    /** The default domain needs a row only for its destinations. */
    Domain ofDefault(String name) {
        return write(() ->
                BoundDomain.addIfFree(name).chain(() -> BoundDomain.lock(name)).map(BoundDomain::snapshot));
    }

    /** Its links stay in the table, so their codes stay taken. */
    void release(String actor, Domain domain) {
        write(() -> lockUnchanged(domain)
                .chain(found -> found.isEmpty()
                        ? Uni.createFrom().voidItem()
                        : found.get()
                                .delete()
                                .call(() -> Audit.add(
                                        Strings.nullToEmpty(domain.workspace()),
                                        actor,
                                        "domain.released",
                                        domain.name(),
                                        ""))));
    }

    long count(Domain.Status status) {
        return database.readEntities(() -> BoundDomain.count("status", status.spelling()))
                .await()
                .indefinitely();
    }

    private static Uni<Optional<BoundDomain>> lockUnchanged(Domain read) {
        return BoundDomain.lock(read.name())
                .map(found -> Optional.ofNullable(found)
                        .filter(row -> Objects.equals(row.workspace, read.workspace())
                                && row.status.equals(read.status().spelling())
                                && Objects.equals(row.token, read.token())));
    }

    private List<Domain> list(String query, Object... values) {
        return Lists.transform(
                database.readEntities(() -> BoundDomain.<BoundDomain>list(query, values))
                        .await()
                        .indefinitely(),
                BoundDomain::snapshot);
    }

    private <T> T write(Supplier<Uni<T>> work) {
        return database.writeEntities(work).await().indefinitely();
    }
}
