package io.waymark.tabular;

import io.waymark.core.input.InvalidInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Reads a table with commas, semicolons or tabs, any line ends, and a byte-order mark or none. */
public final class CsvReader extends TableReader {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t');
    private static final int LOOKAHEAD = 64 * 1024;

    private record Layout(long line, char separator, Header header) {}

    private final Utf8Text text;
    private final Layout layout;
    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private final long titleLines;

    private CsvReader(Utf8Text text, Reader fromHeader, Layout layout) throws IOException {
        this.text = text;
        this.layout = layout;
        this.parser = format(layout.separator()).parse(fromHeader);
        this.records = parser.iterator();
        this.titleLines = layout.line() - 1;
        records.next();
    }

    /** For a stream, such as a download. The other parameters are as for a file. */
    public static CsvReader open(InputStream bytes, Predicate<Header> isHeader, String wanted) throws IOException {
        Utf8Text text = new Utf8Text(bytes);
        BufferedReader reader = new BufferedReader(text);
        Layout layout = findHeader(peek(reader), isHeader, wanted);
        for (long line = 1; line < layout.line(); line++) {
            reader.readLine();
        }
        return new CsvReader(text, reader, layout);
    }

    @Override
    public Header header() {
        return layout.header();
    }

    @Override
    public char separator() {
        return layout.separator();
    }

    @Override
    @Nullable
    Line nextLine() {
        long line = titleLines + parser.getCurrentLineNumber() + 1;
        text.startRow(line);
        return hasRecord(line) ? new Line(line, records.next().toList()) : null;
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }

    private boolean hasRecord(long line) {
        try {
            return records.hasNext();
        } catch (UncheckedIOException failure) {
            if (failure.getCause() instanceof CSVException) {
                throw new InvalidInputException(
                        "file",
                        "The quotes of the row at line " + line
                                + " don't pair up. A quoted cell ends with a quote, and a quote inside it is doubled.");
            }
            throw failure;
        }
    }

    private static String peek(BufferedReader reader) throws IOException {
        CharBuffer start = CharBuffer.allocate(LOOKAHEAD);
        reader.mark(LOOKAHEAD + 1);
        boolean more = true;
        while (more) {
            more = reader.read(start) >= 0 && start.hasRemaining();
        }
        reader.reset();
        return start.flip().toString();
    }

    private static Layout findHeader(String start, Predicate<Header> isHeader, String wanted) throws IOException {
        List<String> lines = start.lines().limit(MOST_TITLE_LINES).toList();
        for (int i = 0; i < lines.size(); i++) {
            List<Layout> readings = new ArrayList<>();
            for (char separator : SEPARATORS) {
                readings.add(new Layout(i + 1L, separator, new Header(split(lines.get(i), separator))));
            }
            Optional<Layout> widest = readings.stream()
                    .filter(reading -> isHeader.test(reading.header()))
                    .max(Comparator.comparingInt(
                            reading -> reading.header().names().size()));
            if (widest.isPresent()) {
                return widest.get();
            }
        }
        throw noHeader(wanted, lines.stream().filter(line -> !line.isBlank()).findFirst());
    }

    private static List<String> split(String line, char separator) throws IOException {
        try (CSVParser cells = CSVParser.parse(line, format(separator))) {
            return cells.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
        } catch (UncheckedIOException otherSeparator) {
            return List.of();
        }
    }

    private static CSVFormat format(char separator) {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
    }
}
