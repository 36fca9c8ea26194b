package io.waymark.create.installation;

import io.quarkus.hibernate.reactive.panache.Panache;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.policy.Sunset;
import io.waymark.core.policy.SunsetStage;
import io.waymark.create.audit.Audit;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.Installation;
import io.waymark.create.workspace.WriteLock;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;

/** The sunset's stage and dates. They live here because every write to links obeys the stage in its own transaction. */
@Singleton
final class SunsetStore {
    private final Database database;

    SunsetStore(Database database) {
        this.database = database;
    }

    Uni<Sunset> read() {
        return database.readEntities(SunsetStore::stored);
    }

    /** Waits for writes in flight, so that none commits after a stage that forbids it. */
    Uni<Void> replace(Sunset from, Sunset to, String actor) {
        List<SunsetDate> dates = to.dates().entrySet().stream()
                .map(date -> SunsetDate.of(date.getKey(), date.getValue()))
                .toList();
        return database.writeEntities(() -> WriteLock.drain()
                .chain(SunsetStore::stored)
                .invoke(stored -> requireUnchanged(stored, from))
                .chain(() -> Installation.update("sunsetStage = ?1", to.stage().spelling()))
                .chain(() -> Audit.add(
                        "",
                        actor,
                        from.stage() == to.stage() ? "sunset.announced" : "sunset.moved",
                        "sunset",
                        to.stage().spelling()))
                .chain(() -> SunsetDate.deleteAll())
                .chain(() -> dates.isEmpty() ? Uni.createFrom().voidItem() : SunsetDate.persist(dates)));
    }

    private static void requireUnchanged(Sunset stored, Sunset expected) {
        if (!stored.equals(expected)) {
            throw ProblemType.CONFLICT
                    .with("The sunset was changed meanwhile. Look at it, and try again.")
                    .exception();
        }
    }

    /** One statement, so that the stage and its dates agree. */
    private static Uni<Sunset> stored() {
        String query = "select i.sunsetStage, d.stage, d.beginsAt from Installation i left join SunsetDate d on true";
        return Panache.getSession()
                .chain(session ->
                        session.createSelectionQuery(query, Object[].class).getResultList())
                .map(rows -> new Sunset(
                        SunsetStage.parse((String) rows.get(0)[0]),
                        rows.stream()
                                .filter(row -> row[1] != null)
                                .collect(Collectors.toMap(
                                        row -> SunsetStage.parse((String) row[1]), row -> (Instant) row[2]))));
    }
}
