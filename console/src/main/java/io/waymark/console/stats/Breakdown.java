package io.waymark.console.stats;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import io.waymark.console.form.Form;
import io.waymark.console.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The clicks by one property. Each row links to the same panel with its filter turned on, or off again. */
public record Breakdown(String filter, List<Row> rows) {
    private static final int MOST_ROWS = 8;

    /** @param share its clicks as a percentage of the first row's */
    public record Row(String label, long clicks, long share, boolean chosen, String href) {}

    static Breakdown of(String filter, JsonNode counts, Form query, Wording wording) {
        long most = Math.max(1, counts.path(0).path("clicks").asLong());
        List<Row> rows = new ArrayList<>();
        for (JsonNode count : Iterables.limit(counts, MOST_ROWS)) {
            String value = count.path("value").asText();
            long clicks = count.path("clicks").asLong();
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
        return filter.equals("country") ? wording.country(value) : value;
    }
}
