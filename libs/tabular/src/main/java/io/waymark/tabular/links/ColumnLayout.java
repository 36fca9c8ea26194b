package io.waymark.tabular.links;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import io.waymark.tabular.Header;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which of a file's columns holds what. */
public record ColumnLayout(Header header, LinkSource source, ListMultimap<ImportField, Integer> positions) {
    /** What is nested in one of these is not about the link. */
    private static final Set<String> OTHER_THINGS = Set.of("domain", "user", "creator", "owner", "workspace", "folder");

    /** {@code chosen} is the user's column map. It wins, and a column that it names means nothing else. */
    static ColumnLayout of(Header header, Map<ImportField, String> chosen) {
        LinkSource source = LinkSource.of(header);
        ListMultimap<ImportField, Integer> positions =
                MultimapBuilder.enumKeys(ImportField.class).arrayListValues(1).build();
        chosen.forEach((field, name) -> positions.put(field, header.find(List.of(name))));
        List<List<String>> keys =
                header.names().stream().map(ColumnLayout::keysOf).toList();
        for (ImportField field : ImportField.values()) {
            Pattern anyName = field.anyName();
            if (!chosen.containsKey(field)) {
                (anyName == null
                                ? IntStream.of(header.find(namesOf(field, source)))
                                : IntStream.range(0, keys.size())
                                        .filter(at -> keys.get(at).stream().anyMatch(anyName.asMatchPredicate())))
                        .filter(position -> !positions.containsValue(position))
                        .forEach(position -> positions.put(field, position));
            }
        }
        positions.values().removeIf(position -> position < 0);
        return new ColumnLayout(header, source, positions);
    }

    /** The whole name, and each part of a nested one such as {@code meta.validUntil}. */
    private static List<String> keysOf(String name) {
        List<String> parts = Stream.of(name.split("[./]", -1)).map(Header::key).toList();
        return OTHER_THINGS.contains(parts.get(0))
                ? List.of()
                : Stream.concat(Stream.of(Header.key(name)), parts.stream()).toList();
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

    /** Each field that was found, with the file's names for it. */
    public Map<String, String> used() {
        Map<String, String> used = new LinkedHashMap<>();
        positions.forEach((column, position) ->
                used.merge(column.spelling(), header.names().get(position), (one, other) -> one + ", " + other));
        return used;
    }

    public List<String> ignored() {
        return IntStream.range(0, header.names().size())
                .filter(position -> !positions.containsValue(position))
                .mapToObj(header.names()::get)
                .toList();
    }

    /** A warning, if a link may have been closed at that source in a way that these columns can't show. */
    public Optional<String> caution(LinkSource writer) {
        return writer.limits().stream().allMatch(this::has)
                ? Optional.empty()
                : Optional.of(
                        "This file from " + writer.title()
                                + " doesn't say which links have a password, dates, a click limit or rules. Such links will be open to everyone.");
    }
}
