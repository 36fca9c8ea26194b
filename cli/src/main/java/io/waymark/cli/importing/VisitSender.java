package io.waymark.cli.importing;

import com.google.common.collect.Lists;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.Progress;
import io.waymark.contract.stats.AllTotals;
import io.waymark.contract.stats.StatsApi;
import io.waymark.contract.stats.StatsApi.PastVisit;
import io.waymark.contract.stats.StatsApi.PastVisits;
import io.waymark.contract.stats.StatsApi.VisitImportReport;
import io.waymark.core.link.LinkName;
import java.util.ArrayList;
import java.util.List;

/** Sends past visits in parts, and adds up the answers. */
final class VisitSender implements AutoCloseable {
    /** At up to six bytes a character in JSON, a part stays below the route's limit. */
    private static final int MOST_CHARACTERS = 1_000_000;

    private final StatsApi stats;
    private final Progress progress = new Progress();
    private final List<PastVisit> waiting = new ArrayList<>();
    private long characters;
    private VisitImportReport sum = new VisitImportReport(0, 0, 0, 0);

    VisitSender(StatsApi stats) {
        this.stats = stats;
    }

    /** How many visits each link has from earlier runs. */
    List<Long> importedOf(List<LinkName> links) {
        return Lists.transform(Api.retrying(() -> AllTotals.of(stats, links)), StatsApi.LinkTotal::importedVisits);
    }

    void add(PastVisit visit) {
        if (Verification.USER_AGENT.equals(visit.userAgent())) {
            return;
        }
        waiting.add(visit);
        characters += visit.toString().length();
        if (waiting.size() == PastVisits.MOST || characters > MOST_CHARACTERS) {
            send();
        }
    }

    void hadAlready(long visits) {
        count(new VisitImportReport(0, visits, 0, 0));
    }

    void unreadable() {
        count(new VisitImportReport(0, 0, 0, 1));
    }

    VisitImportReport finish() {
        if (!waiting.isEmpty()) {
            send();
        }
        return sum;
    }

    private void send() {
        count(Api.retrying(() -> stats.importVisits(new PastVisits(waiting))));
        waiting.clear();
        characters = 0;
    }

    private void count(VisitImportReport more) {
        sum = new VisitImportReport(
                sum.imported() + more.imported(),
                sum.duplicates() + more.duplicates(),
                sum.unknownLinks() + more.unknownLinks(),
                sum.badTimes() + more.badTimes());
        progress.show("%,d visits".formatted(sum.imported() + sum.duplicates()));
    }

    @Override
    public void close() {
        progress.close();
    }
}
