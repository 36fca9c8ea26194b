package io.waymark.analytics.stats;

import io.waymark.contract.stats.StatsApi.Ranking;
import io.waymark.contract.stats.StatsApi.TopLink;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import org.jdbi.v3.core.Jdbi;

/** Finds the links that people clicked most in a range. */
@Singleton
final class TopLinks {
    /** A link whose clicks all lie in the range, as a per-recipient link's nearly always do, needs no rollup read. */
    private static final String SQL = """
            SELECT * FROM (
                SELECT domain, code, CASE WHEN :unfiltered AND first_click >= :from AND last_click < :to THEN clicks ELSE
                    (SELECT coalesce(sum(clicks), 0) FROM daily WHERE subject = t.id AND day >= :firstWhole AND day < :endWhole)
                    + (SELECT coalesce(sum(clicks), 0) FROM (%s) h WHERE kind = 'person') END AS in_range
                FROM link_total t WHERE %s AND last_click >= :from AND first_click < :to
                ORDER BY in_range DESC, domain, code LIMIT :limit) top
            WHERE in_range > 0 ORDER BY in_range DESC, domain, code
            """;

    private final Jdbi jdbi;
    private final Site site;

    TopLinks(Jdbi jdbi, Site site) {
        this.jdbi = jdbi;
        this.site = site;
    }

    Ranking of(Scope scope, Selection selection, long limit) {
        String sql = SQL.formatted(selection.hourlyRows("subject = t.id"), scope.condition());
        return new Ranking(jdbi.withHandle(handle -> scope.bind(selection.bind(handle.createQuery(sql)))
                .bind("unfiltered", selection.filters().isEmpty())
                .bind("from", selection.fromMillis())
                .bind("to", selection.toMillis())
                .bind("firstWhole", selection.firstWholeDay())
                .bind("endWhole", selection.endWholeDay())
                .bind("limit", limit)
                .map((row, context) -> new TopLink(
                        row.getString(1),
                        row.getString(2),
                        site.shortUrl(row.getString(1), row.getString(2)),
                        row.getLong(3)))
                .list()));
    }
}
