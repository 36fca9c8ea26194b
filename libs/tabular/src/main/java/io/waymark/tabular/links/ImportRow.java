package io.waymark.tabular.links;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One row of a file of links, as text.
 *
 * @param fault why the row can't be read, if it can't
 */
public record ImportRow(
        long line,
        ColumnLayout layout,
        List<String> cells,
        @Nullable String fault) {
    private static final Set<ImportField> FREE_TEXT =
            Set.of(ImportField.TITLE, ImportField.CAMPAIGN, ImportField.EXTERNAL_ID, ImportField.DISABLED_REASON);

    /** Unpadded, but for what people wrote in our own export. Empty if the file has no such column. */
    public String get(ImportField column) {
        Integer position = layout.positions().get(column);
        String cell = position == null ? "" : cells.get(position);
        return layout.source() == LinkSource.WAYMARK && FREE_TEXT.contains(column) ? cell : cell.strip();
    }
}
