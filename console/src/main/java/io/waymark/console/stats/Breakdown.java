package io.waymark.console.stats;

import io.waymark.console.form.Form;
import io.waymark.console.wording.Wording;
import io.waymark.contract.stats.Stats;
import io.waymark.core.click.QrMark;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The clicks by one property. Each row links to the same panel with its filter turned on, or off again. */
public record Breakdown(String filter, List<Row> rows) {
    private static final int ROWS_IN_SIGHT = 8;

    public List<Row> first() {
        return rows.subList(0, Math.min(rows.size(), ROWS_IN_SIGHT));
    }

    public List<Row> folded() {
        return rows.subList(first().size(), rows.size());
    }

    public long foldedClicks() {
        return folded().stream().mapToLong(Row::clicks).sum();
    }

    /** @param share its clicks as a percentage of the first row's */
    public record Row(int place, String value, String label, long clicks, long share, boolean chosen, String href) {}

    static Breakdown of(String filter, List<Stats.Share> counts, Form query, Wording wording) {
        long most = counts.isEmpty() ? 1 : Math.max(1, counts.get(0).clicks());
        List<Row> rows = new ArrayList<>();
        for (Stats.Share count : counts) {
            String value = count.value();
            long clicks = count.clicks();
            boolean chosen = value.equals(query.text(filter));
            rows.add(new Row(
                    rows.size(),
                    value,
                    label(filter, value, wording),
                    clicks,
                    100 * clicks / most,
                    chosen,
                    query.with(filter, chosen ? "" : value).asQuery()));
        }
        return new Breakdown(filter, rows);
    }

    static String label(String filter, String value, Wording wording) {
        if (Set.of("unknown", "other", "direct").contains(value)
                || Set.of("device", "kind").contains(filter)) {
            return wording.word(value);
        }
        if (value.equals(QrMark.REFERRER)) {
            return wording.say("QR code");
        }
        return filter.equals("country") ? wording.country(value) : value;
    }
}
