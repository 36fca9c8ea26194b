package io.waymark.create.link.creation;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import io.waymark.api.problem.JsonProblems;
import io.waymark.contract.link.NewLink;
import io.waymark.contract.problem.Problem;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.InvalidInputException;
import io.waymark.create.link.LinkFields;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the bodies of creation requests. Each item of a batch is bound by itself, so that a bad one fails alone. */
@Singleton
final class CreationBodies {
    static final int MOST_LINKS = 10_000;

    /** Room for the longest URL with every character escaped, and for the other fields. */
    private static final int LARGEST_ITEM = 128 * 1024;

    private final ObjectMapper json;
    private final ObjectReader link;

    CreationBodies(ObjectMapper json) {
        this.json = json;
        this.link = json.readerFor(NewLink.class);
    }

    CreationRequest single(byte[] body) {
        return new CreationRequest(
                false, null, List.of(CreationItem.of(item(body, 0, body.length).orThrow())), false);
    }

    CreationRequest batch(byte[] body) {
        try (JsonParser parser = json.createParser(body)) {
            // It would remember every name of an item that is only being skipped. Binding the item finds its repeats.
            parser.disable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
            if (parser.nextToken() != JsonToken.START_OBJECT
                    || parser.currentLocation().getByteOffset() < 0) {
                throw notOneObject();
            }
            CreationRequest order = fields(parser, body);
            if (parser.nextToken() != null) {
                throw notOneObject();
            }
            return order;
        } catch (IOException unreadable) {
            throw explain(unreadable).exception();
        }
    }

    private CreationRequest fields(JsonParser parser, byte[] body) throws IOException {
        String campaign = null;
        boolean oneEach = false;
        List<CreationItem<NewLink>> links = null;
        Set<String> seen = new HashSet<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String field = parser.currentName();
            if (!seen.add(field)) {
                throw ProblemType.MALFORMED.at(field, "This is given twice.").exception();
            }
            parser.nextToken();
            switch (field) {
                case "campaign" -> campaign = campaign(parser);
                case "oneEach" -> oneEach = flag(parser);
                case "links" -> links = links(parser, body);
                default ->
                    throw new InvalidInputException(
                            field, "There is no such field. Known fields: campaign, links, oneEach.");
            }
        }
        if (links == null) {
            throw new InvalidInputException("links", "This is missing. Give a list of links.");
        }
        return new CreationRequest(true, campaign, links, oneEach);
    }

    private static boolean flag(JsonParser parser) {
        if (!parser.currentToken().isBoolean()) {
            throw new InvalidInputException("oneEach", "This must be true or false.");
        }
        return parser.hasToken(JsonToken.VALUE_TRUE);
    }

    private static @Nullable String campaign(JsonParser parser) throws IOException {
        if (!parser.hasToken(JsonToken.VALUE_STRING) && !parser.hasToken(JsonToken.VALUE_NULL)) {
            throw new InvalidInputException("campaign", "This must be a string.");
        }
        return LinkFields.campaign(parser.getValueAsString());
    }

    private List<CreationItem<NewLink>> links(JsonParser parser, byte[] body) throws IOException {
        if (!parser.hasToken(JsonToken.START_ARRAY)) {
            throw new InvalidInputException("links", "This must be a list.");
        }
        List<CreationItem<NewLink>> links = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (links.size() == MOST_LINKS) {
                throw ProblemType.TOO_LARGE
                        .at("links", "A batch takes 10,000 links at most. Send the rest in another.")
                        .exception();
            }
            boolean object = parser.hasToken(JsonToken.START_OBJECT);
            int start = (int) parser.currentTokenLocation().getByteOffset();
            int end = (int) parser.skipChildren().currentTokenLocation().getByteOffset() + 1;
            links.add(
                    object
                            ? item(body, start, end - start)
                            : CreationItem.failed(ProblemType.INVALID_INPUT.at(
                                    "links", "Each link must be an object, such as {\"url\": \"…\"}.")));
        }
        return links;
    }

    private CreationItem<NewLink> item(byte[] body, int start, int length) {
        if (length > LARGEST_ITEM) {
            return CreationItem.failed(
                    ProblemType.TOO_LARGE.with("A link takes 128 KB of JSON at most, and its url 8,192 bytes."));
        }
        try {
            NewLink request = link.readValue(body, start, length);
            return request == null
                    ? CreationItem.failed(notOneObject().problem())
                    : CreationItem.attempt(() -> withFewTags(request));
        } catch (IOException unreadable) {
            return CreationItem.failed(explain(unreadable));
        }
    }

    /** Checked this early because a batch full of one-letter tags would take twelve times its size in heap. */
    private static NewLink withFewTags(NewLink request) {
        LinkFields.requireFewTags(requireNonNullElse(request.tags(), List.of()));
        return request;
    }

    private static Problem explain(IOException unreadable) {
        return unreadable instanceof JsonProcessingException fault
                ? JsonProblems.of(fault)
                : notOneObject().problem();
    }

    private static ProblemException notOneObject() {
        return ProblemType.MALFORMED
                .with("The body must be one JSON object, in UTF-8.")
                .exception();
    }
}
