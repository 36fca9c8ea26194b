package io.waymark.abuse.report;

import com.google.common.collect.Lists;
import io.waymark.contract.abuse.ModerationApi.CaseReport;
import io.waymark.core.link.LinkName;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jspecify.annotations.Nullable;

/** The moderation queue: one case for each link that has been reported or appealed. */
@Singleton
public final class Cases {
    private static final String OWNER = "owner";
    private static final int MOST_SOURCES = 1_000;
    private static final int REPORTS_SHOWN = 20;

    record Open(LinkName link, long reach, int sources, boolean appealed, Instant openedAt) {}

    private final Jdbi database;

    Cases(Jdbi database) {
        this.database = database;
    }

    /** A source counts once for a link, with its first report. Returns whether this one was stored. */
    boolean report(LinkName link, String source, String text, @Nullable String url) {
        return database.inTransaction(sql -> {
            boolean added = open(sql, link) < MOST_SOURCES
                    && sql.execute(
                                    "INSERT INTO report (domain, code, source, text, url) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                                    link.domain(),
                                    link.code(),
                                    source,
                                    text,
                                    url)
                            > 0;
            if (added) {
                sql.execute(
                        "UPDATE open_case SET sources = sources + 1 WHERE domain = ? AND code = ?",
                        link.domain(),
                        link.code());
            }
            return added;
        });
    }

    /** A later appeal replaces an earlier one. Returns whether this is the case's first. */
    boolean appeal(LinkName link, String text) {
        return database.inTransaction(sql -> {
            open(sql, link);
            sql.execute("""
                    INSERT INTO report (domain, code, source, text) VALUES (?, ?, ?, ?)
                    ON CONFLICT (domain, code, source) DO UPDATE SET text = excluded.text, at = now()
                    """, link.domain(), link.code(), OWNER, text);
            return sql.execute(
                            "UPDATE open_case SET appealed = true WHERE domain = ? AND code = ? AND NOT appealed",
                            link.domain(),
                            link.code())
                    > 0;
        });
    }

    /** Removes these links' cases with their reports, and returns how many there were. */
    public int close(List<LinkName> links) {
        return database.withHandle(sql -> sql.createUpdate(
                        "DELETE FROM open_case WHERE (domain, code) IN (SELECT * FROM unnest(:domains, :codes))")
                .bindArray("domains", String.class, Lists.transform(links, LinkName::domain))
                .bindArray("codes", String.class, Lists.transform(links, LinkName::code))
                .execute());
    }

    List<Open> widestFirst(int limit) {
        return database.withHandle(sql -> sql.select(
                        "SELECT * FROM open_case ORDER BY reach DESC, sources DESC, opened_at LIMIT ?", limit)
                .map((row, context) -> new Open(
                        name(row),
                        row.getLong("reach"),
                        row.getInt("sources"),
                        row.getBoolean("appealed"),
                        row.getTimestamp("opened_at").toInstant()))
                .list());
    }

    List<LinkName> newest(int limit) {
        return database.withHandle(
                sql -> sql.select("SELECT domain, code FROM open_case ORDER BY opened_at DESC LIMIT ?", limit)
                        .map((row, context) -> name(row))
                        .list());
    }

    /** The appeal, then the latest reports. */
    List<CaseReport> reports(LinkName link) {
        return database.withHandle(sql -> sql.select("""
                        SELECT CASE WHEN source = ? THEN 'appeal' ELSE 'report' END AS kind, text, at, url
                        FROM report WHERE domain = ? AND code = ? ORDER BY kind, at DESC LIMIT ?
                        """, OWNER, link.domain(), link.code(), REPORTS_SHOWN)
                .map(ConstructorMapper.of(CaseReport.class))
                .list());
    }

    boolean isAppealed(LinkName link) {
        return database.withHandle(sql -> sql.select(
                        "SELECT EXISTS (SELECT FROM open_case WHERE domain = ? AND code = ? AND appealed)",
                        link.domain(),
                        link.code())
                .mapTo(Boolean.class)
                .one());
    }

    long count() {
        return database.withHandle(sql ->
                sql.select("SELECT count(*) FROM open_case").mapTo(Long.class).one());
    }

    void addReach(LinkName link, long clicks) {
        database.useHandle(sql -> sql.execute(
                "UPDATE open_case SET reach = reach + ? WHERE domain = ? AND code = ?",
                clicks,
                link.domain(),
                link.code()));
    }

    /** Acts once on each case that has this many sources. If the action throws, it is tried again. */
    void onReaching(int sources, Consumer<List<LinkName>> action) {
        database.useTransaction(sql -> action.accept(sql.select(
                        "UPDATE open_case SET threshold_acted = true WHERE sources >= ? AND NOT threshold_acted RETURNING domain, code",
                        sources)
                .map((row, context) -> name(row))
                .list()));
    }

    /** Locks the case, and returns how many sources it has. */
    private static int open(Handle sql, LinkName link) {
        return sql.select("""
                        INSERT INTO open_case (domain, code) VALUES (?, ?)
                        ON CONFLICT (domain, code) DO UPDATE SET sources = open_case.sources RETURNING sources
                        """, link.domain(), link.code()).mapTo(Integer.class).one();
    }

    private static LinkName name(ResultSet row) throws SQLException {
        return new LinkName(row.getString("domain"), row.getString("code"));
    }
}
