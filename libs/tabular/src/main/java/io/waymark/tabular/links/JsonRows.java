package io.waymark.tabular.links;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.common.collect.AbstractIterator;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.input.Texts;
import io.waymark.tabular.Header;
import io.waymark.tabular.Utf8Text;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads objects: one a line, in a list, or in the list of an API's answer. An object's keys are its header. A nested
 * one's are joined by dots, and a list stays JSON text.
 */
final class JsonRows extends AbstractIterator<ImportRow> implements Closeable {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();
    private static final Set<String> LIST_NAMES = Set.of("data", "links", "shortUrls");

    private final Utf8Text text;
    private final BufferedReader lines;

    /** Null for one object a line. */
    private final @Nullable JsonParser list;

    private final Map<ImportField, String> chosen;
    private @Nullable ColumnLayout layout;
    private long line;

    JsonRows(Path file, Map<ImportField, String> chosen) throws IOException {
        boolean isList = holdsAList(file);
        this.text = new Utf8Text(Files.newInputStream(file));
        this.lines = new BufferedReader(text);
        this.list = isList ? JSON.createParser(lines) : null;
        this.chosen = chosen;
        if (list != null) {
            enterList(list);
        }
    }

    private static boolean holdsAList(Path file) throws IOException {
        try (JsonParser parser = JSON.createParser(new Utf8Text(Files.newInputStream(file)))) {
            return enterList(parser);
        } catch (JsonProcessingException reportedByLine) {
            return false;
        }
    }

    private static boolean enterList(JsonParser parser) throws IOException {
        JsonToken token = parser.nextToken();
        while (token == JsonToken.START_OBJECT) {
            while (parser.nextToken() == JsonToken.FIELD_NAME && !LIST_NAMES.contains(parser.currentName())) {
                parser.nextToken();
                parser.skipChildren();
            }
            token = parser.hasToken(JsonToken.FIELD_NAME) ? parser.nextToken() : null;
        }
        return token == JsonToken.START_ARRAY;
    }

    @Override
    protected @Nullable ImportRow computeNext() {
        try {
            return list == null ? nextLine() : nextItem(list);
        } catch (JsonProcessingException broken) {
            throw new InvalidInputException(
                    "file",
                    "The JSON is broken, repeats a key or is cut off, at line "
                            + requireNonNull(list).currentLocation().getLineNr() + ".");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private @Nullable ImportRow nextItem(JsonParser parser) throws IOException {
        text.startRow(parser.currentLocation().getLineNr());
        if (parser.nextToken() != JsonToken.END_ARRAY) {
            line = parser.currentTokenLocation().getLineNr();
            return row(JSON.readTree(parser));
        }
        while (!parser.getParsingContext().inRoot()) {
            parser.nextToken();
        }
        if (parser.nextToken() != null) {
            throw new InvalidInputException(
                    "file",
                    "A second list starts at line " + parser.currentLocation().getLineNr()
                            + ". Join the lists, or import each by itself.");
        }
        return endOfData();
    }

    private @Nullable ImportRow nextLine() throws IOException {
        String json;
        do {
            text.startRow(++line);
            json = lines.readLine();
        } while (json != null && json.isBlank());
        try {
            return json == null
                    ? endOfData()
                    : row(JSON.reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                            .readTree(json));
        } catch (JsonProcessingException broken) {
            return row(null);
        }
    }

    private ImportRow row(@Nullable JsonNode value) {
        if (value == null || !value.isObject()) {
            if (layout == null) {
                throw new InvalidInputException(
                        "file",
                        "Line " + line
                                + " is not one whole JSON object with each key once. Give a list of links, or one link a line.");
            }
            return new ImportRow(
                    line,
                    layout,
                    Collections.nCopies(layout.header().names().size(), ""),
                    "The line is not one whole JSON object with each key once.");
        }
        List<String> keys = new ArrayList<>();
        List<String> cells = new ArrayList<>();
        flatten("", value, keys, cells);
        if (layout == null || !layout.header().names().equals(keys)) {
            layout = ColumnLayout.of(new Header(keys), chosen);
        }
        return new ImportRow(line, layout, cells, null);
    }

    private static void flatten(String path, JsonNode object, List<String> keys, List<String> cells) {
        for (Map.Entry<String, JsonNode> property : object.properties()) {
            String key = Texts.truncate(path + property.getKey(), 200, "");
            JsonNode value = property.getValue();
            if (value.isObject() && !key.equals(ImportField.BEHAVIOUR.spelling())) {
                flatten(key + ".", value, keys, cells);
            } else {
                keys.add(key);
                cells.add(value.isContainerNode() ? value.toString() : value.asText(""));
            }
        }
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
