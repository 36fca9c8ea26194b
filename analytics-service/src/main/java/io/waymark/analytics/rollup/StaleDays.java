package io.waymark.analytics.rollup;

import static java.util.Objects.requireNonNull;

import io.quarkus.runtime.StartupEvent;
import io.waymark.analytics.database.ColumnArrays;
import io.waymark.analytics.database.RowHandler;
import io.waymark.worker.JobQueue;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Gathers a group's visitors, and its first and last click, again on the days that a link has left. */
@Singleton
final class StaleDays {
    private static final int DAYS_A_TRANSACTION = 500;

    private final Jdbi jdbi;

    StaleDays(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    static void note(Handle transaction, Collection<SubjectChange> groups) {
        ColumnArrays days = new ColumnArrays();
        groups.forEach(group -> group.days.keySet().forEach(day -> days.add(group.id, day)));
        days.execute(
                transaction,
                "INSERT INTO stale_day SELECT * FROM unnest(?, ?) ON CONFLICT (subject, day) DO UPDATE SET noted_at = now()");
    }

    /** It reads all of a group's links, so it waits until a transfer has left the group alone for a moment. */
    void start(@Observes StartupEvent start, JobQueue queue) {
        queue.serve(
                "stale-days",
                Duration.ofSeconds(2),
                () -> jdbi.withHandle(sql -> sql.select(
                                "SELECT subject FROM stale_day GROUP BY subject HAVING max(noted_at) < now() - interval '2 s' LIMIT 100")
                        .mapTo(Long.class)
                        .list()),
                group -> jdbi.useTransaction(transaction -> repair(transaction, group)));
    }

    private static void repair(Handle transaction, long group) {
        transaction.execute("SELECT FROM link_group WHERE id = ? FOR UPDATE", group);
        Map<Integer, DayChange> days = new HashMap<>();
        transaction
                .select(
                        "DELETE FROM stale_day WHERE subject = ? AND day IN (SELECT day FROM stale_day WHERE subject = ? LIMIT ?) RETURNING day",
                        group,
                        group,
                        DAYS_A_TRANSACTION)
                .mapTo(Integer.class)
                .forEach(day -> days.put(day, new DayChange()));
        RowHandler gather = row -> requireNonNull(days.get(row.getInt("day"))).includePeopleOf(row);
        gather.handleAll(transaction
                .createQuery("""
                SELECT d.day, d.visitors, d.first_click, d.last_click
                FROM link_group g JOIN link_total t USING (workspace, campaign, domain) JOIN daily d ON d.subject = t.id
                WHERE g.id = :group AND d.day = ANY (:days)
                """)
                .bind("group", group)
                .bindArray("days", Integer.class, days.keySet())
                .setFetchSize(1_000));
        ColumnArrays rows = new ColumnArrays();
        days.forEach((day, change) ->
                rows.add(group, day, change.visitors.encode(), change.people.first(), change.people.last()));
        rows.execute(transaction, """
                UPDATE daily d SET (visitors, first_click, last_click) = (n.visitors, nullif(n.first_click, 0), nullif(n.last_click, 0))
                FROM unnest(?, ?, ?, ?, ?) AS n (subject, day, visitors, first_click, last_click) WHERE (d.subject, d.day) = (n.subject, n.day)
                """);
    }
}
