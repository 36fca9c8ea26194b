package io.waymark.tabular;

import java.util.List;

/**
 * One row that is not blank.
 *
 * @param line where it starts, counted from the file's first line
 * @param cells at least as many as the header has names
 * @param overflows whether it has text beyond the last column, as when a separator inside a cell was left unquoted
 */
public record TableRow(long line, List<String> cells, boolean overflows) {
    /** What to tell someone whose row {@link #overflows}. */
    public static final String OVERFLOW =
            "The row has more cells than the header has names. Put quotes around a cell that holds the separator.";

    /** The cell's text, or nothing for the column -1. */
    public String cell(int column) {
        return column < 0 ? "" : cells.get(column);
    }
}
