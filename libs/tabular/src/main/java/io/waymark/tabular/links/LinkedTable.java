package io.waymark.tabular.links;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.LinksApi.BatchResult;
import io.waymark.contract.link.LinksApi.BatchResults;
import io.waymark.core.input.InvalidInputException;
import io.waymark.tabular.CsvWriter;
import io.waymark.tabular.FileKind;
import io.waymark.tabular.FormulaGuard;
import io.waymark.tabular.TableReader;
import io.waymark.tabular.TableRow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Hands a sender's table back with two more columns: each row's short link, or the reason that it has none. */
public final class LinkedTable {
    private static final String LINK_COLUMN = "shortUrl";
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** Some rows of the table that is handed back, how many of them got no link, and why the first didn't. */
    public record Piece(String csv, long failed, String firstError) {}

    private final List<String> names;
    private final char separator;

    private final Function<TableRow, Optional<String>> faults;

    /** @param faults says why a row can have no link, if it can't */
    public LinkedTable(TableReader table, Function<TableRow, Optional<String>> faults) {
        this.faults = row -> row.overflows() ? Optional.of(TableRow.OVERFLOW) : faults.apply(row);
        if (table.header().has(LINK_COLUMN)) {
            throw new InvalidInputException("file", "The file has a shortUrl column already. Remove or rename it.");
        }
        this.names = table.header().names();
        this.separator = table.separator();
    }

    /** Excel takes a file for UTF-8 only by its byte-order mark, so the header has one if the sender's file has, or is a workbook. */
    public String header(Path file) throws IOException {
        ByteSource mark = ByteSource.wrap(BYTE_ORDER_MARK.getBytes(UTF_8));
        boolean marked = FileKind.of(file) == FileKind.WORKBOOK
                || MoreFiles.asByteSource(file).slice(0, mark.size()).contentEquals(mark);
        StringBuilder csv = new StringBuilder(marked ? BYTE_ORDER_MARK : "");
        new CsvWriter(csv, separator).verbatim(extend(names, LINK_COLUMN, "error"));
        return csv.toString();
    }

    /** @param batch makes a link for each row that it is given, and returns the answer of the API's batch route */
    public Piece link(List<TableRow> rows, Function<List<TableRow>, BatchResults> batch) {
        List<TableRow> readable =
                rows.stream().filter(row -> faults.apply(row).isEmpty()).toList();
        Iterator<BatchResult> results = readable.isEmpty()
                ? Collections.emptyIterator()
                : batch.apply(readable).results().iterator();
        StringBuilder csv = new StringBuilder();
        CsvWriter writer = new CsvWriter(csv, separator);
        long failed = 0;
        String firstError = "";
        for (TableRow row : rows) {
            Optional<String> fault = faults.apply(row);
            BatchResult result = fault.isPresent() ? new BatchResult(null, null) : results.next();
            LinkView link = result.link();
            // A repeated request gets its links as they are now.
            boolean ended = link != null && ("expired".equals(link.status()) || "deleted".equals(link.status()));
            String shortUrl = link == null || ended ? "" : link.shortUrl();
            String error = result.error() != null
                    ? result.error().detail()
                    : fault.orElse(ended ? "This link has ended." : "");
            firstError = firstError.isEmpty() ? error : firstError;
            writer.verbatim(extend(row.cells(), shortUrl, FormulaGuard.apply(error)));
            failed += shortUrl.isEmpty() ? 1 : 0;
        }
        return new Piece(csv.toString(), failed, firstError);
    }

    /** Cells beyond the header's width stay at the end, so that the new columns line up. */
    private List<String> extend(List<String> cells, String shortUrl, String error) {
        List<String> extended = new ArrayList<>(cells);
        extended.addAll(names.size(), List.of(shortUrl, error));
        return extended;
    }
}
