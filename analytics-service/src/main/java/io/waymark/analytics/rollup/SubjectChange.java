package io.waymark.analytics.rollup;

import io.waymark.analytics.classify.Cell;
import io.waymark.analytics.classify.Visit;
import io.waymark.analytics.database.Epoch;
import java.util.Map;
import java.util.TreeMap;

/** What one transaction does to one link or group. */
final class SubjectChange {
    final String campaign;
    final Map<Integer, DayChange> days = new TreeMap<>();
    final Span people = new Span();
    long clicks;
    long automated;
    long imported;

    /** Known once the subject's row is locked. */
    long id;

    /** Whether its row is new, so that it has no rollups to read. */
    boolean fresh;

    SubjectChange(String campaign) {
        this.campaign = campaign;
    }

    /** A negative weight takes the click out again. Returns whether it is the first of its hour and cell. */
    boolean count(Visit visit, long weight) {
        DayChange day = dayOf(visit);
        int cells = day.counts.size();
        day.counts.merge(new DayChange.HourCell(Epoch.hour(visit.click().atMillis()), visit.cell()), weight, Long::sum);
        day.sampled |= weight > 1;
        imported += visit.cell().route().equals(Cell.IMPORTED) ? weight : 0;
        if (visit.cell().isPerson()) {
            clicks += weight;
            day.lostAPerson |= weight < 0;
        } else {
            automated += weight;
        }
        return day.counts.size() > cells;
    }

    /** Notes a person's visit in all that doesn't add up, and so may be told twice. */
    void observe(Visit visit) {
        DayChange day = dayOf(visit);
        day.visitors.add(visit.visitor());
        day.people.include(visit.click().atMillis());
        people.include(visit.click().atMillis());
    }

    void include(SubjectChange other) {
        includeDaysOf(other);
        people.include(other.people.first());
        people.include(other.people.last());
        clicks += other.clicks;
        automated += other.automated;
        imported += other.imported;
    }

    /** Takes out only what adds up. */
    void excludeDaysOf(SubjectChange link) {
        link.days.forEach((day, change) -> change.counts.forEach((at, count) ->
                days.computeIfAbsent(day, unused -> new DayChange()).counts.merge(at, -count, Long::sum)));
    }

    void includeDaysOf(SubjectChange link) {
        link.days.forEach((day, change) ->
                days.computeIfAbsent(day, unused -> new DayChange()).include(change));
    }

    private DayChange dayOf(Visit visit) {
        return days.computeIfAbsent(Epoch.day(visit.click().atMillis()), unused -> new DayChange());
    }
}
