package io.waymark.analytics.rollup;

import io.waymark.analytics.classify.Cell;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

/** What one transaction does to one subject's UTC day. */
final class DayChange {
    record HourCell(int hour, Cell cell) {}

    final Map<HourCell, Long> counts = new HashMap<>(2);
    final VisitorSketch visitors = new VisitorSketch();
    final Span people = new Span();
    boolean sampled;

    /** A click stopped being a person's. Visitors and times can't be subtracted, so the stored ones are dropped. */
    boolean lostAPerson;

    void include(DayChange other) {
        other.counts.forEach((at, clicks) -> counts.merge(at, clicks, Long::sum));
        visitors.merge(other.visitors);
        people.include(other.people.first());
        people.include(other.people.last());
        sampled |= other.sampled;
        lostAPerson |= other.lostAPerson;
    }

    /** Takes the visitors, and the first and last click, from a row of {@code daily}. */
    void includePeopleOf(ResultSet daily) throws SQLException {
        visitors.merge(daily.getBytes("visitors"));
        people.include(daily.getLong("first_click"));
        people.include(daily.getLong("last_click"));
    }
}
