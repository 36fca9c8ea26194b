package io.waymark.tabular.links;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.AbstractIterator;
import io.waymark.core.input.InvalidInputException;
import io.waymark.tabular.Header;
import io.waymark.tabular.Utf8Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one object a line. Its keys are that row's header, and a list stays JSON text. */
final class JsonLines extends AbstractIterator<ImportRow> {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();
    private static final String NOT_AN_OBJECT =
            "is not one whole JSON object with each key once. JSON Lines has one link a line.";

    private final Utf8Text text;
    private final BufferedReader lines;
    private final Map<ImportField, String> chosen;
    private @Nullable ColumnLayout layout;
    private long line;

    JsonLines(InputStream bytes, Map<ImportField, String> chosen) {
        this.text = new Utf8Text(bytes);
        this.lines = new BufferedReader(text);
        this.chosen = chosen;
    }

    @Override
    protected @Nullable ImportRow computeNext() {
        try {
            String json;
            do {
                text.startRow(++line);
                json = lines.readLine();
            } while (json != null && json.isBlank());
            return json == null ? endOfData() : read(json);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private ImportRow read(String json) {
        if (!(parse(json) instanceof ObjectNode object)) {
            if (layout == null) {
                throw new InvalidInputException("file", "Line " + line + " " + NOT_AN_OBJECT);
            }
            return new ImportRow(
                    line, layout, Collections.nCopies(layout.header().names().size(), ""), "The line " + NOT_AN_OBJECT);
        }
        List<String> keys = object.properties().stream().map(Map.Entry::getKey).toList();
        if (layout == null || !layout.header().names().equals(keys)) {
            layout = ColumnLayout.of(new Header(keys), chosen);
        }
        return new ImportRow(
                line, layout, object.valueStream().map(JsonLines::cell).toList(), null);
    }

    private static @Nullable JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException broken) {
            return null;
        }
    }

    private static String cell(JsonNode value) {
        return value.isContainerNode() ? value.toString() : value.asText("");
    }
}
