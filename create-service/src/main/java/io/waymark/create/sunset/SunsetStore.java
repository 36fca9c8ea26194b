package io.waymark.create.sunset;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.api.problem.ProblemType;
import io.waymark.api.sunset.SunsetSource;
import io.waymark.core.policy.Sunset;
import io.waymark.core.policy.SunsetStage;
import io.waymark.create.database.Database;
import io.waymark.create.link.WriteGate;
import jakarta.inject.Singleton;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.stream.Collectors;

/** The sunset's stage and dates. They live here because every write to links obeys the stage in its own transaction. */
@Singleton
final class SunsetStore implements SunsetSource {
    private static final String READ =
            "SELECT sunset_stage, stage, begins_at FROM installation LEFT JOIN sunset_date ON true";

    private final Database database;

    SunsetStore(Database database) {
        this.database = database;
    }

    @Override
    public Uni<Sunset> read() {
        return database.read(SunsetStore::read);
    }

    /** Waits for writes in flight, so that none commits after a stage that forbids it. */
    Uni<Void> replace(Sunset from, Sunset to) {
        Tuple dates = Tuple.of(
                to.dates().keySet().stream().map(SunsetStage::spelling).toArray(String[]::new),
                to.dates().values().stream()
                        .map(date -> date.atOffset(ZoneOffset.UTC))
                        .toArray(OffsetDateTime[]::new));
        return database.transaction(tx -> WriteGate.drain(tx)
                .chain(() -> read(tx))
                .invoke(stored -> requireUnchanged(stored, from))
                .chain(() -> tx.preparedQuery("UPDATE installation SET sunset_stage = $1")
                        .execute(Tuple.of(to.stage().spelling())))
                .chain(() -> tx.query("DELETE FROM sunset_date").execute())
                .chain(() -> tx.preparedQuery(
                                "INSERT INTO sunset_date SELECT * FROM unnest($1::text[], $2::timestamptz[])")
                        .execute(dates))
                .replaceWithVoid());
    }

    private static void requireUnchanged(Sunset stored, Sunset expected) {
        if (!stored.equals(expected)) {
            throw ProblemType.CONFLICT
                    .with("The sunset was changed meanwhile. Look at it, and try again.")
                    .exception();
        }
    }

    private static Uni<Sunset> read(SqlClient client) {
        return client.query(READ)
                .execute()
                .map(rows -> new Sunset(
                        SunsetStage.parse(rows.iterator().next().getString(0)),
                        rows.stream()
                                .filter(row -> row.getString(1) != null)
                                .collect(Collectors.toMap(
                                        row -> SunsetStage.parse(row.getString(1)),
                                        row -> row.getOffsetDateTime(2).toInstant()))));
    }
}
