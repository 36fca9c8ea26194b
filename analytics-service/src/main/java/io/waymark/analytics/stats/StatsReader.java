package io.waymark.analytics.stats;

import io.waymark.analytics.coverage.Gap;
import io.waymark.analytics.coverage.Gaps;
import io.waymark.analytics.database.Epoch;
import io.waymark.analytics.database.RowHandler;
import io.waymark.contract.stats.Stats;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.Query;

/** Reads the rollups. */
@Singleton
final class StatsReader {
    private static final int ROWS_AT_A_TIME = 1_000;

    private final Jdbi jdbi;
    private final Policy.ClickStats mode;

    StatsReader(Jdbi jdbi, Plan plan) {
        this.jdbi = jdbi;
        this.mode = plan.policy().clickStats();
    }

    /** All that {@code reads} sees is of one moment, so totals and breakdowns agree while clicks arrive. */
    <T> T inSnapshot(Function<Handle, T> reads) {
        return jdbi.inTransaction(transaction -> {
            transaction.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
            return reads.apply(transaction);
        });
    }

    List<Long> subjectsOf(Handle snapshot, Scope scope) {
        return scope.bind(snapshot.createQuery("SELECT id FROM " + scope.subjects() + " WHERE " + scope.condition()))
                .mapTo(Long.class)
                .list();
    }

    long linksClicked(Handle snapshot, String workspace, String campaign) {
        return snapshot.select(
                        "SELECT links_clicked FROM campaign WHERE workspace = ? AND name = ?", workspace, campaign)
                .mapTo(Long.class)
                .findOne()
                .orElse(0L);
    }

    Stats stats(Handle snapshot, Scope scope, Selection selection) {
        List<Long> subjects = subjectsOf(snapshot, scope);
        Function<Selection, Stats> ofRange = range -> {
            Stats clicks = clicks(snapshot, subjects, range);
            // A conversion doesn't know its visitor's country or device.
            return range.filters().isEmpty() ? new ConversionTally(snapshot, scope, range).addTo(clicks) : clicks;
        };
        Selection previous = selection.previous();
        return previous == null
                ? ofRange.apply(selection)
                : ofRange.apply(selection).beside(ofRange.apply(previous));
    }

    private Stats clicks(Handle snapshot, List<Long> subjects, Selection selection) {
        Tally tally = new Tally(selection);
        Query days = snapshot.createQuery(
                        "SELECT * FROM daily WHERE subject = ANY (:subjects) AND day BETWEEN :first AND :last")
                .bind("first", Epoch.day(selection.fromMillis()))
                .bind("last", Epoch.day(selection.toMillis() - 1));
        read(days, subjects, tally::addDaily);
        read(
                selection.bind(snapshot.createQuery(selection.hourlyRows("subject = ANY (:subjects)"))),
                subjects,
                tally::addHourly);
        read(selection.routes(snapshot), subjects, tally::addRoute);
        boolean incomplete = Gaps.within(snapshot, selection.fromMillis(), selection.toMillis()).stream()
                .anyMatch(gap -> gap.reason() != Gap.Reason.SAMPLED);
        return tally.stats(mode, incomplete);
    }

    private static void read(Query query, List<Long> subjects, RowHandler handler) {
        handler.handleAll(query.bindArray("subjects", Long.class, subjects).setFetchSize(ROWS_AT_A_TIME));
    }
}
