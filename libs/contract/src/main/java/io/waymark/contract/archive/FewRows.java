package io.waymark.contract.archive;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.ArchivedLink;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a restore's rows, and stops at the limit: a body of empty rows would otherwise fill the heap before it is counted. */
public final class FewRows extends JsonDeserializer<List<@Nullable ArchivedLink>> {
    private static final int MOST_ROWS = 2_000;

    public static InvalidInputException refusal() {
        return new InvalidInputException("links", "Send a list of up to 2,000 rows of the archive's table.");
    }

    @Override
    public List<@Nullable ArchivedLink> deserialize(JsonParser parser, DeserializationContext context)
            throws IOException {
        if (!parser.isExpectedStartArrayToken()) {
            throw refusal();
        }
        List<@Nullable ArchivedLink> rows = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (rows.size() == MOST_ROWS) {
                throw refusal();
            }
            rows.add(parser.hasToken(JsonToken.VALUE_NULL) ? null : context.readValue(parser, ArchivedLink.class));
        }
        return rows;
    }
}
