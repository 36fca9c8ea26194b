package io.waymark.archive.format;

import io.waymark.core.input.InvalidInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes one {@code map} block whose values are data, whatever they hold.
 *
 * <p>nginx reads no token of 4,096 bytes. A longer value ends in a variable that a further map, with the same key,
 * fills with the next part; so the number of variables depends on the longest value, not on how many are long.
 */
final class NginxMap implements Closeable {
    static final int LONGEST_PART = 3_900;

    /** nginx gives up on variables that nest a hundred deep. */
    private static final int MOST_PARTS = 80;

    private final Writer out;
    private final String source;
    private final String variable;
    private final Path scratch;
    private final List<Writer> parts = new ArrayList<>();

    /** {@code source} is nginx's own syntax. The map is volatile: a request may look up several paths. */
    NginxMap(Writer out, String source, String variable, Path scratch) throws IOException {
        this.out = out;
        this.source = source;
        this.variable = variable;
        this.scratch = scratch;
        parts.add(out);
        out.write(opening(variable));
    }

    void put(String key, String value) throws IOException {
        put(key, value, Map.of());
    }

    /** {@code variables} names the variable that stands for each mark in the value. */
    void put(String key, String value, Map<String, String> variables) throws IOException {
        String quotedKey = key.equals("default") ? key : quote(key);
        StringBuilder part = new StringBuilder(value.length() + 16);
        int depth = 0;
        int bytes = 0;
        for (int at = 0; at < value.length(); ) {
            if (bytes > LONGEST_PART) {
                writeEntry(
                        depth++,
                        quotedKey,
                        part.append("${").append(nameOf(depth)).append('}'));
                part.setLength(0);
                bytes = 0;
            }
            int before = part.length();
            int c = value.codePointAt(at);
            String mark = c == '{' ? markAt(value, at, variables) : null;
            if (mark != null) {
                part.append("${").append(variables.get(mark)).append('}');
            } else if (c == '$') {
                part.append("${waymark_dollar}");
            } else {
                escape(c, part);
            }
            at += mark == null ? Character.charCount(c) : mark.length();
            bytes += c > 0x7F ? 4 : part.length() - before;
        }
        writeEntry(depth, quotedKey, part);
    }

    /** For a place where nginx expands no variable, or for text with no {@code $}. */
    static String quote(String text) {
        StringBuilder quoted = new StringBuilder(text.length() + 2).append('"');
        text.codePoints().forEach(c -> escape(c, quoted));
        return quoted.append('"').toString();
    }

    private static void escape(int c, StringBuilder out) {
        switch (c) {
            case '"', '\\' -> out.append('\\').appendCodePoint(c);
            case '\n' -> out.append("\\n");
            case '\r' -> out.append("\\r");
            case '\t' -> out.append("\\t");
            default -> out.appendCodePoint(c);
        }
    }

    private static @Nullable String markAt(String value, int at, Map<String, String> variables) {
        return variables.keySet().stream()
                .filter(mark -> value.startsWith(mark, at))
                .findFirst()
                .orElse(null);
    }

    private void writeEntry(int depth, String key, CharSequence value) throws IOException {
        if (depth == MOST_PARTS) {
            throw new InvalidInputException(
                    "format",
                    "nginx can't hold the value of " + key + " in $" + variable
                            + ": a page, or the destinations of codes that differ only in case, may take 300 KB at most.");
        }
        if (depth == parts.size()) {
            parts.add(Files.newBufferedWriter(scratch.resolve(nameOf(depth))).append(opening(nameOf(depth))));
        }
        parts.get(depth).append("    ").append(key).append(" \"").append(value).append("\";\n");
    }

    private String nameOf(int depth) {
        return variable + "_" + (depth + 1);
    }

    private String opening(String name) {
        return "map " + source + " $" + name + " {\n    volatile;\n";
    }

    @Override
    public void close() throws IOException {
        out.write("}\n");
        for (int depth = 1; depth < parts.size(); depth++) {
            parts.get(depth).append("}\n").close();
            Path part = scratch.resolve(nameOf(depth));
            try (Reader text = Files.newBufferedReader(part)) {
                text.transferTo(out);
            }
            Files.delete(part);
        }
    }
}
