package io.waymark.console.stats;

import com.google.common.collect.Iterables;
import io.waymark.console.form.Form;
import io.waymark.console.wording.Wording;
import io.waymark.contract.stats.Stats;
import io.waymark.core.click.QrMark;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The clicks by one property. Each row links to the same panel with its filter turned on, or off again. */
public record Breakdown(String filter, List<Row> rows) {
    private static final int MOST_ROWS = 8;

    /** @param share its clicks as a percentage of the first row's */
    public record Row(String label, long clicks, long share, boolean chosen, String href) {}

    static Breakdown of(String filter, List<Stats.Share> counts, Form query, Wording wording) {
        long most = counts.isEmpty() ? 1 : Math.max(1, counts.get(0).clicks());
        List<Row> rows = new ArrayList<>();
        for (Stats.Share count : Iterables.limit(counts, MOST_ROWS)) {
            String value = count.value();
            long clicks = count.clicks();
            boolean chosen = value.equals(query.text(filter));
            rows.add(new Row(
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
