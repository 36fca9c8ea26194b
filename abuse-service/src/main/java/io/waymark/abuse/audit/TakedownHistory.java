package io.waymark.abuse.audit;

import io.waymark.core.link.Block;
import io.waymark.core.link.Blocks;
import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jspecify.annotations.Nullable;

/** What the audit log knows of takedowns. An unconfirmed decision counts as carried out. */
@Singleton
public final class TakedownHistory {
    private static final String TAKEDOWNS = "'disable', 'disable-unconfirmed'";
    private static final String DECISIONS = TAKEDOWNS + ", 'restore', 'restore-unconfirmed'";

    private static final String UNRECORDED = """
            SELECT link FROM unnest(:links) AS link, LATERAL (
                SELECT id, actor, detail FROM audit WHERE subject = link AND action IN (%s) AND block_kind IS NULL
                ORDER BY id DESC LIMIT 1) AS takedown
            """.formatted(TAKEDOWNS);

    /** One takedown or restore of a link. */
    public record Decision(
            String subject,
            String action,
            String detail,
            Block.@Nullable Kind blockKind,
            @Nullable String blockHost) {
        Blocks applyTo(Blocks blocks) {
            boolean lifts = action.startsWith(AuditLog.RESTORE);
            if (blockKind == null) {
                return lifts ? blocks.restored() : blocks.with(Block.of(Block.Kind.UNRECORDED_TAKEDOWN, detail));
            }
            Block block = new Block(blockKind, blockHost, detail);
            return lifts ? blocks.without(block) : blocks.with(block);
        }
    }

    private final Jdbi database;

    TakedownHistory(Jdbi database) {
        this.database = database;
    }

    /** The next links that moderation has ever acted on, in order, each with the takedowns that were never lifted. */
    public Map<String, Blocks> standingAfter(String link, int limit) {
        List<Decision> decisions = database.withHandle(sql -> sql.select("""
                        SELECT * FROM audit WHERE action IN (%1$s) AND subject IN (
                            SELECT DISTINCT subject FROM audit WHERE subject > ? AND action IN (%1$s) ORDER BY subject LIMIT ?)
                        ORDER BY subject, id""".formatted(DECISIONS), link, limit)
                .map(ConstructorMapper.of(Decision.class))
                .list());
        Map<String, Blocks> standing = new LinkedHashMap<>();
        for (Decision decision : decisions) {
            standing.put(decision.subject(), decision.applyTo(standing.getOrDefault(decision.subject(), Blocks.NONE)));
        }
        return standing;
    }

    /** The workspaces that were suspended and not reinstated since. */
    public List<String> suspended() {
        return database.withHandle(sql -> sql.select("""
                        SELECT subject FROM (
                            SELECT DISTINCT ON (subject) subject, action FROM audit WHERE action IN ('suspend', 'reinstate')
                            ORDER BY subject, id DESC) AS latest
                        WHERE action = 'suspend'""").mapTo(String.class).list());
    }

    /**
     * Of links that release 1.0 took down, those that a sweep of this host or workspace did: their event follows the
     * sweep's, with the same moderator and reason.
     */
    public Set<String> unrecordedOfSweep(String swept, List<String> links) {
        return database.withHandle(sql -> sql.createQuery(UNRECORDED + """
                        WHERE EXISTS (
                            SELECT FROM audit WHERE subject = :swept AND action = 'disable-all'
                                AND id < takedown.id AND actor = takedown.actor AND detail = takedown.detail)""")
                .bindArray("links", String.class, links)
                .bind("swept", swept)
                .mapTo(String.class)
                .set());
    }

    /** Of links that release 1.0 took down, those that a scan did. */
    public Set<String> unrecordedOfScans(List<String> links) {
        return database.withHandle(sql -> sql.createQuery(UNRECORDED + "WHERE takedown.actor = 'scanner'")
                .bindArray("links", String.class, links)
                .mapTo(String.class)
                .set());
    }
}
