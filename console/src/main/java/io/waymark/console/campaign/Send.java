package io.waymark.console.campaign;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.common.collect.Iterators;
import io.waymark.console.api.ApiCall;
import io.waymark.tabular.CsvReader;
import io.waymark.tabular.CsvRow;
import io.waymark.tabular.CsvWriter;
import io.waymark.tabular.FormulaGuard;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Makes a link for each recipient, and hands their file back with two more columns. The same upload always sends the
 * same idempotency keys, so repeating it after an interruption makes no link twice.
 */
final class Send {
    private static final int BATCH = 1000;

    /** How far the send is, and the next piece of the file. */
    record Progress(long done, long total, long failed, String csv) {}

    private final Recipients recipients;
    private final String campaign;
    private final String domain;
    private final long total;

    /** Refuses a file that can't be read to its end. */
    Send(Recipients recipients, String campaign, String domain) throws IOException {
        this.recipients = recipients;
        this.campaign = campaign;
        this.domain = domain;
        this.total = recipients.count();
    }

    void run(ApiCall batches, Consumer<Progress> report) throws IOException {
        String fingerprint = recipients.fingerprint(campaign, domain);
        try (CsvReader rows = recipients.open()) {
            Function<CsvRow, Map<String, String>> toLink =
                    recipients.links(rows.header()).andThen(this::onDomain);
            int width = rows.header().names().size();
            StringBuilder csv = new StringBuilder(recipients.hasByteOrderMark() ? "\uFEFF" : "");
            CsvWriter writer = new CsvWriter(csv, rows.separator());
            writer.verbatim(extend(rows.header().names(), width, "shortUrl", "error"));
            long done = 0;
            long failed = 0;
            for (Iterator<List<CsvRow>> parts = Iterators.partition(rows, BATCH); parts.hasNext(); ) {
                List<CsvRow> part = parts.next();
                List<Map<String, String>> links = part.stream()
                        .filter(row -> !row.overflows())
                        .map(toLink)
                        .toList();
                Iterator<JsonNode> results = links.isEmpty()
                        ? Collections.emptyIterator()
                        : batches.header("Idempotency-Key", fingerprint + "-" + done)
                                .post(new TreeMap<>(Map.of("campaign", campaign, "links", links)))
                                .path("results")
                                .iterator();
                for (CsvRow row : part) {
                    JsonNode result = row.overflows() ? JsonNodeFactory.instance.objectNode() : results.next();
                    String shortUrl = result.path("link").path("shortUrl").asText("");
                    String error = shortUrl.isEmpty()
                            ? result.path("error").path("detail").asText(CsvRow.OVERFLOW)
                            : "";
                    writer.verbatim(extend(row.cells(), width, shortUrl, FormulaGuard.apply(error)));
                    failed += shortUrl.isEmpty() ? 1 : 0;
                }
                done += part.size();
                report.accept(new Progress(done, total, failed, csv.toString()));
                csv.setLength(0);
            }
        }
    }

    /** Sorted, because the API knows a repeat by its body, and another replica may be the one that repeats. */
    private Map<String, String> onDomain(Map<String, String> link) {
        Map<String, String> sorted = new TreeMap<>(link);
        if (!domain.isEmpty()) {
            sorted.put("domain", domain);
        }
        return sorted;
    }

    /** Cells beyond the header's width stay at the end, so that the new columns line up. */
    private static List<String> extend(List<String> cells, int width, String shortUrl, String error) {
        List<String> extended = new ArrayList<>(cells);
        extended.addAll(width, List.of(shortUrl, error));
        return extended;
    }
}
