package io.waymark.tabular;

import com.google.common.collect.AbstractIterator;
import io.waymark.core.input.InvalidInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Streams the rows of a table as spreadsheets save it, with a title above the header, blank rows and padded cells. A file
 * that can't be read is an {@link InvalidInputException} that says why, from {@link #open} or while iterating.
 */
public abstract class TableReader extends AbstractIterator<TableRow> implements Closeable {
    static final int MOST_TITLE_LINES = 50;

    /** A row as the file has it. */
    record Line(long number, List<String> cells) {}

    /**
     * Opens a CSV file or an Excel workbook, whatever its name.
     *
     * @param isHeader tells the header from a title, by a column that it must have
     * @param wanted that column, for the error, such as {@code a column named url}
     */
    public static TableReader open(Path file, Predicate<Header> isHeader, String wanted) throws IOException {
        if (FileKind.of(file) == FileKind.WORKBOOK) {
            return SheetReader.openSheet(file, isHeader, wanted);
        }
        InputStream bytes = Files.newInputStream(file);
        try {
            return CsvReader.open(bytes, isHeader, wanted);
        } catch (IOException | RuntimeException unreadable) {
            bytes.close();
            throw unreadable;
        }
    }

    public abstract Header header();

    /** What a copy of this table should have between its cells. */
    public abstract char separator();

    /** Null at the end. */
    abstract @Nullable Line nextLine();

    @Override
    protected final @Nullable TableRow computeNext() {
        int width = header().names().size();
        for (Line line = nextLine(); line != null; line = nextLine()) {
            List<String> cells = new ArrayList<>(line.cells());
            if (!cells.stream().allMatch(String::isBlank)) {
                cells.addAll(Collections.nCopies(Math.max(0, width - cells.size()), ""));
                boolean overflows = !cells.stream().skip(width).allMatch(String::isBlank);
                return new TableRow(line.number(), overflows ? cells : cells.subList(0, width), overflows);
            }
        }
        return endOfData();
    }

    static InvalidInputException noHeader(String wanted, Optional<String> firstLine) {
        return firstLine.isEmpty()
                ? new InvalidInputException("file", "The file is empty.")
                : new MissingHeaderException(wanted, firstLine.get());
    }
}
