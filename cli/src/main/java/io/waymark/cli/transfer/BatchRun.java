package io.waymark.cli.transfer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Iterators;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.Progress;
import io.waymark.tabular.CsvReader;
import io.waymark.tabular.CsvRow;
import io.waymark.tabular.CsvWriter;
import io.waymark.tabular.FormulaGuard;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sends a batch's remaining rows, and writes each back with its short link or the reason that it has none. */
final class BatchRun {
    static final String LINK_COLUMN = "shortUrl";

    private static final int PART_ROWS = 5_000;

    private final Api api;
    private final CsvReader rows;
    private final BatchJournal journal;
    private final Function<CsvRow, ObjectNode> links;
    private final @Nullable String campaign;

    BatchRun(Api api, CsvReader rows, BatchJournal journal, BatchOptions options) {
        this.api = api;
        this.rows = rows;
        this.journal = journal;
        this.links = options.links(
                rows.header(), Instant.ofEpochSecond(journal.note().startedAt()));
        this.campaign = options.campaign();
    }

    private record Item(CsvRow row, ObjectNode link) {
        long characters() {
            return Parts.length(row.cells()) + link.path("url").asText().length();
        }
    }

    /** Excel takes a file for UTF-8 only by its byte-order mark, so {@code marked} input gives marked output. */
    void run(long total, boolean marked) throws IOException {
        if (journal.note().bytes() == 0) {
            StringBuilder header = new StringBuilder(marked ? "\uFEFF" : "");
            new CsvWriter(header, rows.separator())
                    .verbatim(withResult(rows.header().names(), LINK_COLUMN, "error"));
            journal.append(header, 0, 0);
        }
        Iterators.advance(rows, Math.toIntExact(journal.note().rows()));
        Iterator<Item> items = Iterators.transform(rows, row -> new Item(row, links.apply(row)));
        try (Progress progress = new Progress()) {
            for (List<Item> part : Parts.of(items, PART_ROWS, Item::characters)) {
                write(part, send(part).iterator());
                progress.show(journal.note().rows(), total, "rows");
            }
        }
    }

    private JsonNode send(List<Item> part) {
        ObjectNode request = JsonNodeFactory.instance.objectNode().put("campaign", campaign);
        ArrayNode items = request.putArray("links");
        part.stream().filter(item -> !item.row().overflows()).forEach(item -> items.add(item.link()));
        if (items.isEmpty()) {
            return items;
        }
        Api once = api.withHeader(
                "Idempotency-Key", journal.note().runId() + "-" + journal.note().rows());
        return Api.patiently(() -> once.post("/api/v1/links/batch", request)).path("results");
    }

    private void write(List<Item> part, Iterator<JsonNode> results) throws IOException {
        StringBuilder text = new StringBuilder();
        CsvWriter csv = new CsvWriter(text, rows.separator());
        long failed = 0;
        for (Item item : part) {
            JsonNode result = item.row().overflows() ? MissingNode.getInstance() : results.next();
            String shortUrl = result.at("/link/shortUrl").asText();
            String error = shortUrl.isEmpty() ? result.at("/error/detail").asText(CsvRow.OVERFLOW) : "";
            csv.verbatim(withResult(item.row().cells(), shortUrl, FormulaGuard.apply(error)));
            failed += shortUrl.isEmpty() ? 1 : 0;
        }
        journal.append(text, part.size(), failed);
    }

    private List<String> withResult(List<String> cells, String shortUrl, String error) {
        List<String> all = new ArrayList<>(cells);
        all.addAll(rows.header().names().size(), List.of(shortUrl, error));
        return all;
    }
}
