package io.waymark.tabular;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/** Writes RFC 4180 rows. The caller flushes and closes the output; a failure to write is an {@link UncheckedIOException}. */
public final class CsvWriter {
    private static final Pattern PHONE = Pattern.compile("\\+[0-9][0-9 ().-]*");

    private record Unguarded(String text) {}

    private final Appendable out;
    private final CSVFormat format;

    public CsvWriter(Appendable out) {
        this(out, ',');
    }

    public CsvWriter(Appendable out, char separator) {
        this.out = out;
        this.format = CSVFormat.RFC4180.builder().setDelimiter(separator).get();
    }

    /** A sender's own id. One that is a phone number is no danger, and must still match the sender's file. */
    public static @Nullable Object senderId(@Nullable String id) {
        return id != null && PHONE.matcher(id).matches() ? new Unguarded(id) : id;
    }

    /** Null is an empty cell. Anything but a number goes through the {@link FormulaGuard}. */
    public void row(@Nullable Object... cells) {
        List<String> guarded = new ArrayList<>(cells.length);
        for (Object cell : cells) {
            String text = cell == null ? "" : cell.toString();
            guarded.add(
                    cell instanceof Unguarded safe
                            ? safe.text()
                            : cell instanceof Number ? text : FormulaGuard.apply(text));
        }
        verbatim(guarded);
    }

    /** Hands people their own cells back unguarded: an apostrophe before {@code +4930123} would spoil a mailing. */
    public void verbatim(List<String> cells) {
        // Readers trim what is not quoted, and the library only knows ASCII's spaces.
        boolean padded = cells.stream()
                .anyMatch(cell -> cell.strip().length() < cell.trim().length());
        try {
            (padded ? format.builder().setQuoteMode(QuoteMode.ALL).get() : format).printRecord(out, cells.toArray());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
