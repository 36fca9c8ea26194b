package io.waymark.abuse.audit;

import static java.util.Objects.requireNonNullElse;

import io.waymark.contract.abuse.ModerationApi.AuditEvent;
import io.waymark.core.input.Page;
import io.waymark.core.link.Block;
import io.waymark.core.url.PathSegment;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Locale;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jspecify.annotations.Nullable;

/** Who did what. Rows are only ever added. */
@Singleton
public final class AuditLog {
    public static final String DISABLE = "disable";
    public static final String RESTORE = "restore";

    /** Ends an action that the create service may or may not have carried out. */
    public static final String UNCONFIRMED = "-unconfirmed";

    private static final String INSERT = """
            INSERT INTO audit (actor, action, subject, detail, block_kind, block_host)
            SELECT :actor, :action, unnest(:subjects), :detail, :kind, :host""";

    private final Jdbi database;

    AuditLog(Jdbi database) {
        this.database = database;
    }

    /** Commits with the caller's transaction, if there is one. */
    public void add(String actor, String action, String subject, String detail) {
        database.useHandle(sql -> insert(sql, actor, action, List.of(subject), detail, null));
    }

    /** Commits at once, for what another service has done and no rollback here could undo. */
    public void addDone(String actor, String action, List<String> subjects, String detail, @Nullable Block block) {
        try (Handle separate = database.open()) {
            insert(separate, actor, action, subjects, detail, block);
        }
    }

    /** The subjects whose latest event is another than this, so that retries don't repeat it. */
    public List<String> notEndingIn(String action, List<String> subjects) {
        return database.withHandle(sql -> sql.createQuery("""
                        SELECT asked FROM unnest(:subjects) AS asked
                        WHERE :action IS DISTINCT FROM (SELECT action FROM audit WHERE subject = asked ORDER BY id DESC LIMIT 1)
                        """)
                .bindArray("subjects", String.class, subjects)
                .bind("action", action)
                .mapTo(String.class)
                .list());
    }

    public boolean wasAppealedSinceTakedown(String link) {
        return database.withHandle(sql -> sql.select(
                        "SELECT action = 'appeal' FROM audit WHERE subject = ? AND action IN ('appeal', ?) ORDER BY id DESC LIMIT 1",
                        link,
                        DISABLE)
                .mapTo(Boolean.class)
                .findOne()
                .orElse(false));
    }

    /** Finds a subject by any of the ways in which people paste it: a short link, a bare code, a host, or a workspace without its prefix. */
    Page<AuditEvent> page(@Nullable Long before, int size, String subject) {
        String filter = """
                (:subject = '' OR subject = :subject OR lower(subject) IN (:bare, 'user:' || :bare, 'group:' || :bare)
                 OR starts_with(subject, :bare || '/') OR lower(substring(subject FROM strpos(subject, '/') + 1)) = :bare)""";
        String bare = subject.replaceFirst("(?i)^https?://", "")
                .replaceFirst("^([^/:]+):\\d+(?=/|$)", "$1")
                .replaceFirst("[/+]*([?#].*)?$", "");
        List<AuditEvent> fetched = database.withHandle(sql -> sql.createQuery(
                        "SELECT *, NULL AS actor_name, NULL AS subject_name FROM audit WHERE id < :before AND " + filter
                                + " ORDER BY id DESC LIMIT :limit")
                .bind("before", requireNonNullElse(before, Long.MAX_VALUE))
                .bind("limit", size + 1)
                .bind("subject", subject)
                .bind("bare", requireNonNullElse(PathSegment.decode(bare), bare).toLowerCase(Locale.ROOT))
                .map(ConstructorMapper.of(AuditEvent.class))
                .list());
        return Page.of(fetched, size, AuditEvent::id);
    }

    private static void insert(
            Handle sql, String actor, String action, List<String> subjects, String detail, @Nullable Block block) {
        sql.createUpdate(INSERT)
                .bind("actor", actor)
                .bind("action", action)
                .bindArray("subjects", String.class, subjects)
                .bind("detail", detail)
                .bind("kind", block == null ? null : block.kind().name())
                .bind("host", block == null ? null : block.host())
                .execute();
    }
}
