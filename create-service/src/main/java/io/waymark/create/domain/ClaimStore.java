package io.waymark.create.domain;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.quarkus.hibernate.reactive.panache.Panache;
import io.smallrye.mutiny.Uni;
import io.waymark.create.audit.Audit;
import io.waymark.create.storage.Database;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Claims that are not yet proved. */
@Singleton
final class ClaimStore {
    private final Database database;

    ClaimStore(Database database) {
        this.database = database;
    }

    static DomainClaim.Key keyOf(Domain claim) {
        return new DomainClaim.Key(requireNonNull(claim.workspace()), claim.name());
    }

    Optional<Domain> find(String workspace, String name) {
        return list("key.workspace = ?1 and key.name = ?2", workspace, name).stream()
                .findFirst();
    }

    List<Domain> of(String workspace) {
        return list("key.workspace = ?1", workspace);
    }

    List<Domain> dueAt(Instant now) {
        return list("nextCheckAt <= ?1 order by nextCheckAt", now);
    }

    /** A claim that exists keeps its token, which may be in DNS already. */
    Domain add(String actor, String workspace, String name, String token, Instant firstCheck) {
        write(() -> Panache.executeUpdate(
                        "insert into DomainClaim (key.workspace, key.name, token, nextCheckAt) values (?1, ?2, ?3, ?4) on conflict do nothing",
                        workspace,
                        name,
                        token,
                        firstCheck)
                .call(added -> added == 0
                        ? Uni.createFrom().voidItem()
                        : Audit.add(workspace, actor, "domain.claimed", name, "")));
        update(
                "update DomainClaim set nextCheckAt = ?3 where key.workspace = ?1 and key.name = ?2",
                workspace,
                name,
                firstCheck);
        return find(workspace, name).orElseThrow(ManageDomains::changedMeanwhile);
    }

    Optional<Domain> note(Domain claim, String finding, Instant now, Instant nextCheck) {
        DomainClaim.Key key = keyOf(claim);
        update(
                "update DomainClaim set finding = ?2, checkedAt = ?3, nextCheckAt = ?4 where key = ?1",
                key,
                finding,
                now,
                nextCheck);
        return find(key.workspace(), key.name());
    }

    void remove(String actor, String workspace, String name) {
        write(() -> DomainClaim.delete("key.workspace = ?1 and key.name = ?2", workspace, name)
                .call(removed -> removed == 0
                        ? Uni.createFrom().voidItem()
                        : Audit.add(workspace, actor, "domain.claim-removed", name, "")));
    }

    void removeOlderThan(Instant time) {
        update("delete from DomainClaim where createdAt < ?1", time);
    }

    long count() {
        return database.readEntities(() -> DomainClaim.count()).await().indefinitely();
    }

    private List<Domain> list(String query, Object... values) {
        return Lists.transform(
                database.readEntities(() -> DomainClaim.<DomainClaim>list(query, values))
                        .await()
                        .indefinitely(),
                DomainClaim::snapshot);
    }

    private void update(String query, Object... values) {
        write(() -> Panache.executeUpdate(query, values));
    }

    private <T> void write(Supplier<Uni<T>> work) {
        database.writeEntities(work).await().indefinitely();
    }
}
