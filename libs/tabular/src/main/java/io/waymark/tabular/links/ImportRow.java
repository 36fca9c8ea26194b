package io.waymark.tabular.links;

import io.waymark.core.input.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One row of a file of links, as text.
 *
 * @param fault why the row can't be read, if it can't
 * @param via the destination that the file gave, where that is another of its links and has been replaced
 */
public record ImportRow(
        long line,
        ColumnLayout layout,
        List<String> cells,
        @Nullable String fault,
        @Nullable String via) {
    private static final Set<ImportField> FREE_TEXT =
            Set.of(ImportField.TITLE, ImportField.CAMPAIGN, ImportField.EXTERNAL_ID, ImportField.DISABLED_REASON);

    ImportRow(long line, ColumnLayout layout, List<String> cells, @Nullable String fault) {
        this(line, layout, cells, fault, null);
    }

    /** Unpadded, but for what people wrote in our own export. Empty if the file has no such column. */
    public String get(ImportField column) {
        List<Integer> positions = layout.positions().get(column);
        String cell = positions.isEmpty() ? "" : cells.get(positions.get(0));
        return layout.source() == LinkSource.WAYMARK && FREE_TEXT.contains(column) ? cell : cell.strip();
    }

    /** The cells of a field that may have several columns, but for the empty ones. */
    public List<String> all(ImportField column) {
        return layout.positions().get(column).stream()
                .map(position -> cells.get(position).strip())
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    /** What the row calls its link, to find it by in a report. */
    public String name() {
        return Texts.truncate(
                get(get(ImportField.CODE).isEmpty() ? ImportField.SHORT_URL : ImportField.CODE), 300, "…");
    }

    /** What a report says of a row whose destination was replaced. */
    public Optional<String> shortcut() {
        return via == null
                ? Optional.empty()
                : Optional.of("It led to " + via
                        + ", another of these links, and now leads straight to that one's destination.");
    }

    ImportRow leadingTo(String destination) {
        List<String> changed = new ArrayList<>(cells);
        changed.set(layout.positions().get(ImportField.URL).get(0), destination);
        return new ImportRow(line, layout, changed, fault, get(ImportField.URL));
    }
}
