package io.waymark.analytics.rollup;

import static java.util.Objects.requireNonNull;

import io.waymark.analytics.classify.Cell;
import io.waymark.analytics.database.ColumnArrays;
import io.waymark.analytics.database.RowHandler;
import io.waymark.contract.internal.ClickDataApi.Move;
import io.waymark.contract.internal.LinkRef;
import io.waymark.core.agent.Kind;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/**
 * Moves links' rollups to their new workspace, in one transaction. They are added there as clicks are, so they merge with
 * any that it has had meanwhile. A transaction takes a bounded number of days, and a link's totals go with its last.
 */
public final class RollupMove {
    private static final int MOST_DAYS = 2_000;
    private static final int MOST_HOURLY_ROWS = 20_000;

    private static final String TAKE_HOURS = """
            DELETE FROM %s h USING unnest(?, ?) AS n (subject, day)
            WHERE h.subject = n.subject AND hour >= n.day * 24 AND hour < n.day * 24 + 24 RETURNING h.*, n.day
            """;

    private record Stored(LinkRef link, long id, SubjectChange totals) {}

    private final Handle transaction;
    private final Map<Long, Stored> stored = new HashMap<>();
    private final Map<Long, SubjectChange> taken = new HashMap<>();
    private final ColumnArrays takenDays = new ColumnArrays();

    private RollupMove(Handle transaction) {
        this.transaction = transaction;
    }

    /** False if there is more to move. */
    public static boolean step(Handle transaction, Move move) {
        Owners.record(transaction, move);
        Set<LinkRef> links = move.links().stream()
                .map(link -> new LinkRef(move.from(), link.domain(), link.code()))
                .collect(Collectors.toSet());
        // A link may have moved back since.
        return new RollupMove(transaction).move(Owners.of(transaction, links).keySet());
    }

    private boolean move(Set<LinkRef> links) {
        readTotals(links);
        boolean last = takeDays();
        Changes arriving = new Changes();
        Map<GroupRows.Group, SubjectChange> leaving = new HashMap<>();
        CampaignClickLog campaigns = new CampaignClickLog();
        for (Stored link : stored.values()) {
            SubjectChange days = requireNonNull(taken.get(link.id()));
            if (!days.days.isEmpty()) {
                leaving.computeIfAbsent(
                                new GroupRows.Group(
                                        link.link().workspace(),
                                        days.campaign,
                                        link.link().domain()),
                                group -> new SubjectChange(group.campaign()))
                        .excludeDaysOf(days);
                arriving.include(link.link(), days);
            }
            if (last) {
                arriving.include(link.link(), link.totals());
                if (link.totals().people.last() != 0) {
                    campaigns.noLongerClicked(link.link(), days);
                }
            }
        }
        remove(last);
        arriving.write(transaction);
        GroupRows.lock(transaction, leaving);
        DayRows.add(transaction, leaving.values());
        StaleDays.note(transaction, leaving.values());
        campaigns.write(transaction);
        return last;
    }

    private void readTotals(Set<LinkRef> links) {
        ColumnArrays asked = new ColumnArrays();
        links.forEach(link -> asked.add(link.workspace(), link.domain(), link.code()));
        asked.query(transaction, """
                SELECT t.* FROM unnest(?, ?, ?) AS n (workspace, domain, code),
                LATERAL (SELECT * FROM link_total WHERE (workspace, domain, code) = (n.workspace, n.domain, n.code) LIMIT 1) t
                """, row -> {
            SubjectChange totals = new SubjectChange(row.getString("campaign"));
            totals.clicks = row.getLong("clicks");
            totals.automated = row.getLong("automated");
            totals.imported = row.getLong("imported");
            totals.people.include(row.getLong("first_click"));
            totals.people.include(row.getLong("last_click"));
            long id = row.getLong("id");
            stored.put(
                    id,
                    new Stored(
                            new LinkRef(row.getString("workspace"), row.getString("domain"), row.getString("code")),
                            id,
                            totals));
            taken.put(id, new SubjectChange(totals.campaign));
        });
    }

    /** Whether those were the last. The query stops at the first day that passes the budget. */
    private boolean takeDays() {
        List<Boolean> more = new ArrayList<>();
        RowHandler daily = row -> {
            if (more.size() >= MOST_DAYS || row.getLong("earlier_rows") >= MOST_HOURLY_ROWS) {
                more.add(true);
                return;
            }
            more.add(false);
            DayChange day = dayOf(row.getLong("subject"), row.getInt("day"));
            day.sampled = row.getBoolean("sampled");
            day.includePeopleOf(row);
            takenDays.add(row.getLong("subject"), row.getInt("day"));
        };
        daily.handleAll(transaction
                .createQuery("""
                SELECT *, coalesce(sum(hourly_rows) OVER (ORDER BY subject, day ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), 0) AS earlier_rows
                FROM (SELECT * FROM daily WHERE subject = ANY (:subjects) ORDER BY subject, day LIMIT :most) d,
                LATERAL (SELECT count(*) AS hourly_rows FROM hourly WHERE subject = d.subject AND hour >= d.day * 24 AND hour < d.day * 24 + 24) h
                ORDER BY subject, day
                """)
                .bindArray("subjects", Long.class, stored.keySet())
                .bind("most", MOST_DAYS + 1));
        takenDays.query(transaction, TAKE_HOURS.formatted("hourly"), row -> count(row, "", 1));
        takenDays.query(transaction, TAKE_HOURS.formatted("hourly_route"), row -> {
            count(row, "", -1);
            count(row, row.getString("route"), 1);
        });
        return !more.contains(true);
    }

    private void count(ResultSet row, String route, int sign) throws SQLException {
        dayOf(row.getLong("subject"), row.getInt("day"))
                .counts
                .merge(
                        new DayChange.HourCell(row.getInt("hour"), cellOf(row, route)),
                        sign * row.getLong("clicks"),
                        Long::sum);
    }

    private void remove(boolean withTotals) {
        takenDays.execute(
                transaction,
                "DELETE FROM daily d USING unnest(?, ?) AS n (subject, day) WHERE (d.subject, d.day) = (n.subject, n.day)");
        if (withTotals) {
            ColumnArrays links = new ColumnArrays();
            stored.values()
                    .forEach(each -> links.add(
                            each.link().workspace(),
                            each.link().domain(),
                            each.link().code()));
            links.execute(
                    transaction,
                    "DELETE FROM link_total WHERE (workspace, domain, code) IN (SELECT * FROM unnest(?, ?, ?))");
        }
    }

    private DayChange dayOf(long subject, int day) {
        return requireNonNull(taken.get(subject)).days.computeIfAbsent(day, unused -> new DayChange());
    }

    private static Cell cellOf(ResultSet row, String route) throws SQLException {
        return new Cell(
                Kind.parse(row.getString("kind")),
                row.getString("country"),
                row.getString("city"),
                row.getString("device"),
                row.getString("browser"),
                row.getString("os"),
                row.getString("referrer"),
                route);
    }
}
