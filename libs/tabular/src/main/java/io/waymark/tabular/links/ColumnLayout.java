package io.waymark.tabular.links;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.waymark.tabular.Header;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Which of a file's columns holds what. */
public record ColumnLayout(Header header, LinkSource source, Map<ImportField, Integer> positions) {

    /** {@code chosen} is the user's column map. It wins, and a column that it names means nothing else. */
    static ColumnLayout of(Header header, Map<ImportField, String> chosen) {
        LinkSource source = LinkSource.of(header);
        Map<ImportField, Integer> positions = new EnumMap<>(ImportField.class);
        chosen.forEach((column, name) -> positions.put(column, header.find(List.of(name))));
        for (ImportField column : ImportField.values()) {
            if (!chosen.containsKey(column)) {
                int position = header.find(namesOf(column, source));
                positions.put(column, positions.containsValue(position) ? -1 : position);
            }
        }
        positions.values().removeIf(position -> position < 0);
        return new ColumnLayout(header, source, positions);
    }

    private static List<String> namesOf(ImportField column, LinkSource source) {
        if (column == ImportField.URL) {
            // Beside a column that says it is the long one, a plain "url" may well be the short link.
            return ImmutableList.copyOf(Iterables.concat(Iterables.skip(column.names(), 1), List.of("url")));
        }
        // Anywhere else, "source" is where visitors came from.
        return column == ImportField.CODE && source == LinkSource.YOURLS
                ? List.of("keyword", "source")
                : column.names();
    }

    public boolean has(ImportField column) {
        return positions.containsKey(column);
    }

    /** Each field that was found, with the file's name for it. */
    public Map<String, String> used() {
        Map<String, String> used = new LinkedHashMap<>();
        positions.forEach(
                (column, position) -> used.put(column.spelling(), header.names().get(position)));
        return used;
    }

    public List<String> ignored() {
        return IntStream.range(0, header.names().size())
                .filter(position -> !positions.containsValue(position))
                .mapToObj(header.names()::get)
                .toList();
    }
}
