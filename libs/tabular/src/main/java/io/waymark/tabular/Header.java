package io.waymark.tabular;

import io.waymark.core.input.InvalidInputException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A file's column names. Only letters and digits count in a match, so {@code Long URL} is {@code long_url}. */
public final class Header {
    private static final Pattern IGNORED = Pattern.compile("[^\\p{L}\\p{N}]+");

    private final List<String> names;
    private final List<String> keys;

    /** Nameless columns at the end, which spreadsheets leave behind, are dropped. */
    public Header(List<String> cells) {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isBlank()) {
            width--;
        }
        this.names = List.copyOf(cells.subList(0, width));
        this.keys = names.stream().map(Header::key).toList();
    }

    public static String key(String name) {
        return IGNORED.matcher(Normalizer.normalize(name, Normalizer.Form.NFKC))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    /** As the file spells them. */
    public List<String> names() {
        return names;
    }

    public boolean has(String name) {
        return keys.contains(key(name));
    }

    /** The column of the first of these names that the file has, or -1. Two columns of that name are refused. */
    public int find(List<String> candidates) {
        for (String candidate : candidates) {
            int column = keys.indexOf(key(candidate));
            if (column != keys.lastIndexOf(key(candidate))) {
                throw new InvalidInputException(
                        "file", "Two columns are named '" + names.get(column) + "'. Rename or remove one.");
            }
            if (column >= 0) {
                return column;
            }
        }
        return -1;
    }
}
