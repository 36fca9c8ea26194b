package io.waymark.create.audit;

import static java.util.Objects.requireNonNull;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.contract.administration.AuditApi.RecordPage;
import io.waymark.core.input.Page;
import io.waymark.create.storage.AdvisoryLock;
import io.waymark.create.storage.Database;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the record, and drops what is past its retention. */
@Singleton
final class AuditLog {
    private static final int STEP = 5_000;
    private static final String GIVE_POSITIONS = """
            UPDATE audit_event SET position = given.position FROM (
                SELECT id, nextval('audit_position') AS position
                FROM (SELECT id FROM audit_event WHERE position IS NULL ORDER BY id LIMIT %d) AS waiting) AS given
            WHERE audit_event.id = given.id""".formatted(STEP);

    /** The record of who did what. */
    @ConfigMapping(prefix = "waymark.audit")
    interface Settings {
        /** How long an event is kept. */
        @WithDefault("730d")
        Duration retention();
    }

    private final Database database;
    private final Names names;

    AuditLog(Database database, Names names) {
        this.database = database;
        this.names = names;
    }

    void start(@Observes StartupEvent start, Workers workers, Settings settings, Clock clock) {
        // The oldest rows have the lowest ids, so this needs no index on the time.
        workers.drain(
                "audit-retention",
                Duration.ofMinutes(10),
                () -> database.queryAndWait(
                                        "DELETE FROM audit_event WHERE at < $1 AND id IN (SELECT id FROM audit_event ORDER BY id LIMIT "
                                                + STEP + ")",
                                        clock.instant().minus(settings.retention()))
                                .rowCount()
                        == STEP);
    }

    /** Newest first. A null is no condition. */
    Uni<RecordPage> page(
            @Nullable String workspace, @Nullable String subject, @Nullable String actor, long before, int size) {
        Map<String, Object> values = new HashMap<>(Map.of("before", before));
        String conditions = "id < :before"
                + and(values, "workspace", workspace, "workspace = :workspace")
                + and(values, "subject", subject, "subject = :subject")
                + and(values, "actor", actor, "(actor = :actor or actorName = :actor)");
        return database.readEntities(() -> AuditEventRow.<AuditEventRow>find(conditions + " order by id desc", values)
                        .range(0, size)
                        .list())
                .map(rows -> Page.of(rows, size, last -> last.id))
                .chain(page -> shown(page.items(), page.nextCursor()));
    }

    /** Oldest first. Positions are given under a lock, so none appears behind a reader's cursor. */
    Uni<RecordPage> stream(@Nullable String workspace, long after, int size) {
        Map<String, Object> values = new HashMap<>(Map.of("after", after));
        String conditions = "position > :after" + and(values, "workspace", workspace, "workspace = :workspace");
        return database.queryUnderLock(AdvisoryLock.AUDIT_POSITIONS, GIVE_POSITIONS, Tuple.tuple())
                .chain(() -> database.readEntities(
                        () -> AuditEventRow.<AuditEventRow>find(conditions + " order by position", values)
                                .range(0, size - 1)
                                .list()))
                .chain(rows -> shown(
                        rows,
                        Long.toString(rows.isEmpty() ? after : requireNonNull(rows.get(rows.size() - 1).position))));
    }

    private Uni<RecordPage> shown(List<AuditEventRow> rows, @Nullable String next) {
        return names.of(rows.stream().map(row -> row.subject))
                .map(known ->
                        new RecordPage(rows.stream().map(row -> row.view(known)).toList(), next));
    }

    private static String and(Map<String, Object> values, String name, @Nullable String value, String condition) {
        if (value == null) {
            return "";
        }
        values.put(name, value);
        return " and " + condition;
    }
}
