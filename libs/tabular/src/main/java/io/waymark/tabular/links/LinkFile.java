package io.waymark.tabular.links;

import static java.util.Objects.requireNonNullElse;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.primitives.Doubles;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.input.Texts;
import io.waymark.tabular.FileKind;
import io.waymark.tabular.FormulaGuard;
import io.waymark.tabular.Header;
import io.waymark.tabular.TableReader;
import io.waymark.tabular.TableRow;
import io.waymark.tabular.sql.SqlDump;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file of links, from any shortener. It is read as a stream, as often as needed. */
public record LinkFile(Path path, FileKind kind, Map<ImportField, String> chosen) {
    private static final List<ImportField> CODE_COLUMNS =
            List.of(ImportField.CODE, ImportField.SHORT_URL, ImportField.CUSTOM_LINKS);

    /** What a first pass found. {@code layout} is the first row's, and null if there is none. */
    public record Survey(long rows, @Nullable ColumnLayout layout) {}

    public static LinkFile of(Path path, Map<ImportField, String> chosen) throws IOException {
        return new LinkFile(path, FileKind.of(path), chosen);
    }

    /** The caller closes the stream. */
    public Stream<ImportRow> rows() throws IOException {
        return switch (kind) {
            case TEXT, WORKBOOK -> table();
            case JSON -> stream(new JsonRows(path, chosen));
            case SQL -> dump();
            case GZIP -> throw new InvalidInputException("file", "The file is packed with gzip. Unpack it first.");
            case NGINX_MAP, REDIRECTS ->
                throw new InvalidInputException(
                        "file",
                        "This is a web server's list of redirects, whose rules can be patterns. Copy the plain ones into a table with the columns code and url. If it is from a Waymark archive, restore the archive instead.");
        };
    }

    private static <T, R extends Iterator<T> & Closeable> Stream<T> stream(R reader) {
        return Streams.stream(reader).onClose(() -> {
            try {
                reader.close();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    /** YOURLS's table of links. */
    private Stream<ImportRow> dump() throws IOException {
        SqlDump dump = new SqlDump(path, "keyword", "url");
        if (!dump.hasNext() && !dump.hasTable()) {
            dump.close();
            throw new InvalidInputException(
                    "file",
                    "The dump has no table with the columns keyword and url. Dump YOURLS's tables with their structure.");
        }
        LoadingCache<Header, ColumnLayout> layouts = CacheBuilder.newBuilder()
                .maximumSize(1)
                .build(CacheLoader.from(header -> ColumnLayout.of(header, chosen)));
        return stream(dump)
                .map(
                        row -> new ImportRow(
                                row.line(),
                                layouts.getUnchecked(row.header()),
                                row.cells(),
                                row.whole()
                                        ? null
                                        : "The row is not UTF-8, or doesn't fit its table. Dump it with --default-character-set=utf8mb4."));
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

    private Stream<ImportRow> table() throws IOException {
        TableReader reader = TableReader.open(
                path,
                this::isHeader,
                chosen.containsKey(ImportField.URL)
                        ? "the column '" + chosen.get(ImportField.URL) + "' and a column for the code or the short link"
                        : "a column for the destination (such as url or Long URL) and one for the code (such as code, slug or Short URL), or those of a column map such as url:Landing page,code:Name,");
        try {
            ColumnLayout layout = layoutOf(reader);
            return stream(reader)
                    .map(row -> new ImportRow(
                            row.line(),
                            layout,
                            Lists.transform(row.cells(), FormulaGuard::remove),
                            row.overflows() ? TableRow.OVERFLOW : null));
        } catch (InvalidInputException unusable) {
            reader.close();
            throw unusable;
        }
    }

    private ColumnLayout layoutOf(TableReader reader) {
        ColumnLayout layout = ColumnLayout.of(reader.header(), chosen);
        chosen.forEach((column, name) -> {
            if (!layout.has(column)) {
                throw new InvalidInputException(
                        "columns",
                        "The file has no column '" + name + "'. It has "
                                + Texts.truncate(
                                        String.join(", ", reader.header().names()), 300, "…") + ".");
            }
        });
        if (layout.has(ImportField.END_OF_EXPORT) && !reader.hasNext()) {
            requireWhole(null, 0);
        }
        return layout;
    }

    private boolean isHeader(Header header) {
        ColumnLayout layout = ColumnLayout.of(header, chosen);
        return layout.has(ImportField.URL)
                && CODE_COLUMNS.stream().anyMatch(column -> layout.has(column) || chosen.containsKey(column));
    }
}
