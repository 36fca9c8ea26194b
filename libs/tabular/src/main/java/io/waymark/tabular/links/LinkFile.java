package io.waymark.tabular.links;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.io.Closeables;
import com.google.common.primitives.Doubles;
import io.waymark.core.input.InvalidInputException;
import io.waymark.tabular.CsvReader;
import io.waymark.tabular.CsvRow;
import io.waymark.tabular.FormulaGuard;
import io.waymark.tabular.Header;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file of links, from any shortener. It is read as a stream, as often as needed. */
public record LinkFile(Path path, Format format, Map<ImportField, String> chosen) {
    private static final List<ImportField> CODE_COLUMNS =
            List.of(ImportField.CODE, ImportField.SHORT_URL, ImportField.CUSTOM_LINKS);

    public enum Format {
        CSV,
        JSON_LINES
    }

    /** What a first pass found. {@code layout} is the first row's, and null if there is none. */
    public record Survey(long rows, @Nullable ColumnLayout layout) {}

    /** The caller closes the stream. */
    public Stream<ImportRow> rows() throws IOException {
        InputStream bytes = Files.newInputStream(path);
        try {
            return Streams.stream(format == Format.CSV ? csv(bytes) : new JsonLines(bytes, chosen))
                    .onClose(() -> Closeables.closeQuietly(bytes));
        } catch (IOException | RuntimeException unreadable) {
            bytes.close();
            throw unreadable;
        }
    }

    /** Reads to the end, so that a file that is broken or cut off is refused before any of it is used. */
    public Survey survey(Consumer<ImportRow> each) throws IOException {
        long count = 0;
        ColumnLayout first = null;
        String promised = "";
        try (Stream<ImportRow> rows = rows()) {
            for (Iterator<ImportRow> all = rows.iterator(); all.hasNext(); count++) {
                ImportRow row = all.next();
                first = requireNonNullElse(first, row.layout());
                promised = promised.isEmpty() ? row.get(ImportField.END_OF_EXPORT) : promised;
                each.accept(row);
            }
        }
        if (first != null && first.has(ImportField.END_OF_EXPORT)) {
            requireWhole(Doubles.tryParse(promised), count);
        }
        return new Survey(count, first);
    }

    /** Our own export says, in its last row, how many rows it has. */
    private static void requireWhole(@Nullable Double promised, long count) {
        if (promised == null || count < promised) {
            throw new InvalidInputException(
                    "file",
                    "This export is cut off: it ends after " + count + " links. Download it again"
                            + " or, to import a part on purpose, delete its endOfExport column.");
        }
    }

    private Iterator<ImportRow> csv(InputStream bytes) throws IOException {
        String wanted = chosen.containsKey(ImportField.URL)
                ? "the column '" + chosen.get(ImportField.URL) + "' and a column for the code or the short link"
                : "a column for the destination (such as url or Long URL) and one for the code (such as code, slug or Short URL)."
                        + " Rename them, or give a column map such as columns=url:Landing page,code:Name";
        CsvReader reader = CsvReader.open(bytes, this::isHeader, wanted);
        ColumnLayout layout = ColumnLayout.of(reader.header(), chosen);
        chosen.forEach((column, name) -> {
            if (!layout.has(column)) {
                throw new InvalidInputException(
                        "columns",
                        "The file has no column '" + name + "'. It has "
                                + Ascii.truncate(
                                        String.join(", ", reader.header().names()), 300, "…") + ".");
            }
        });
        if (layout.has(ImportField.END_OF_EXPORT) && !reader.hasNext()) {
            requireWhole(null, 0);
        }
        return Iterators.transform(
                reader,
                row -> new ImportRow(
                        row.line(),
                        layout,
                        Lists.transform(row.cells(), FormulaGuard::remove),
                        row.overflows() ? CsvRow.OVERFLOW : null));
    }

    private boolean isHeader(Header header) {
        ColumnLayout layout = ColumnLayout.of(header, chosen);
        return layout.has(ImportField.URL)
                && CODE_COLUMNS.stream().anyMatch(column -> layout.has(column) || chosen.containsKey(column));
    }
}
