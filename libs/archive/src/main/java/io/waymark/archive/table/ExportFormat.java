package io.waymark.archive.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.waymark.core.link.Link;
import io.waymark.tabular.CsvWriter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The files that people download. A reader sees links and nothing else. The last link alone has a value in
 * {@value #END_MARK}, the number of links, so a file that was cut off can be told from a whole one.
 */
public enum ExportFormat {
    CSV("text/csv; charset=utf-8"),
    JSONL("application/x-ndjson");

    public static final String END_MARK = "endOfExport";

    private static final List<String> COLUMNS = List.of(
            "domain",
            "code",
            "url",
            "status",
            "shortUrl",
            "caseSensitive",
            "title",
            "tags",
            "campaign",
            "externalId",
            "perRecipient",
            "forwardQuery",
            "createdAt",
            "updatedAt",
            "expiresAt",
            "importedClicks",
            "disabledBy",
            "disabledReason",
            "workspace",
            "blocks",
            "behaviour",
            END_MARK);

    private final String mediaType;

    ExportFormat(String mediaType) {
        this.mediaType = mediaType;
    }

    public String mediaType() {
        return mediaType;
    }

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * Leaves the stream open.
     *
     * @param shortUrls makes a short URL of a domain and a code
     */
    public void write(Source<Link> rows, BinaryOperator<String> shortUrls, Instant now, OutputStream out)
            throws IOException {
        Source<List<@Nullable Object>> lines = sink -> {
            AtomicReference<Link> held = new AtomicReference<>();
            AtomicLong links = new AtomicLong();
            rows.forEach(row -> {
                Link previous = held.getAndSet(row);
                if (previous != null) {
                    sink.accept(cells(previous, shortUrls, now, null));
                }
                links.incrementAndGet();
            });
            Link last = held.get();
            if (last != null) {
                sink.accept(cells(last, shortUrls, now, links.get()));
            }
        };
        if (this == CSV) {
            writeCsv(lines, out);
        } else {
            ArchiveJson.writeLines(lines.map(ExportFormat::named), out);
        }
    }

    private static void writeCsv(Source<List<@Nullable Object>> lines, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        CsvWriter csv = new CsvWriter(text);
        AtomicBoolean begun = new AtomicBoolean();

        lines.forEach(cells -> {
            if (!begun.getAndSet(true)) {
                csv.verbatim(COLUMNS);
            }
            // A tag or a reason can hold any separator, so lists go as JSON arrays.
            for (int i = 0; i < cells.size(); i++) {
                if (cells.get(i) instanceof List<?> list) {
                    cells.set(i, list.isEmpty() ? null : ArchiveJson.MAPPER.writeValueAsString(list));
                }
            }
            csv.row(cells.toArray());
        });
        if (!begun.get()) {
            csv.verbatim(COLUMNS.subList(0, COLUMNS.indexOf(END_MARK)));
        }
        text.flush();
    }

    private static List<@Nullable Object> cells(
            Link row, BinaryOperator<String> shortUrls, Instant now, @Nullable Long end) {

        return Arrays.<@Nullable Object>asList(
                row.domain(),
                row.code(),
                row.url(),
                row.statusAt(now).spelling(),
                shortUrls.apply(row.domain(), row.code()),
                row.caseSensitive(),
                row.title(),
                row.tags(),
                row.campaign(),
                row.externalId(),
                row.perRecipient(),
                row.behaviour().forwardQuery(),
                row.createdAt(),
                row.updatedAt(),
                row.expiresAt(),
                row.importedClicks(),
                row.disabledBy(),
                row.disabledReason(),
                row.workspace(),
                row.blocks().all(),
                row.behaviour().encode(),
                end);
    }

    private static Map<String, @Nullable Object> named(List<@Nullable Object> cells) {
        Map<String, @Nullable Object> link = new LinkedHashMap<>(2 * cells.size());
        for (int i = 0; i < cells.size(); i++) {
            link.put(COLUMNS.get(i), cells.get(i));
        }
        return link;
    }
}
