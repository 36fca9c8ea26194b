package io.waymark.console.reference;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the schemas of one OpenAPI document. */
record Schemas(JsonNode document) {
    private static final int DEEPEST = 6;

    /** Follows a reference, also one that is wrapped to allow null. */
    JsonNode resolve(JsonNode node) {
        JsonNode wrapped = Stream.of("anyOf", "allOf", "oneOf")
                .filter(node::has)
                .findFirst()
                .map(key -> node.path(key).path(0))
                .orElse(node);
        return wrapped.has("$ref") ? document.at(wrapped.path("$ref").asText().substring(1)) : wrapped;
    }

    String type(JsonNode reference) {
        JsonNode schema = resolve(reference);
        if (schema.has("enum")) {
            return schema.path("enum").valueStream().map(JsonNode::asText).collect(Collectors.joining(" | "));
        }
        return schema.has("items")
                ? type(schema.path("items")) + "[]"
                : schema.path("format").asText(kind(schema));
    }

    /** The document's own example for a body, or else one put together from its properties'. */
    String example(JsonNode media) {
        return example(media, false);
    }

    /** It has only the fields that are required or, where none is, those that have an example. So it runs as it stands. */
    String requestExample(JsonNode media) {
        return example(media, true);
    }

    static Set<String> required(JsonNode schema) {
        return schema.path("required").valueStream().map(JsonNode::asText).collect(Collectors.toSet());
    }

    static JsonNode given(JsonNode media) {
        return media.path("examples")
                .valueStream()
                .findFirst()
                .map(named -> named.path("value"))
                .orElse(media.path("example"));
    }

    private String example(JsonNode media, boolean least) {
        if (!media.has("schema")) {
            return "";
        }
        JsonNode given = given(media);
        JsonNode example = given.isMissingNode() ? sample(media.path("schema"), 0, least) : given;
        return example.isTextual() ? example.asText() : example.toPrettyString().replace("\" : ", "\": ");
    }

    private JsonNode sample(JsonNode reference, int depth, boolean least) {
        JsonNode schema = resolve(reference);
        Optional<JsonNode> given = Stream.of(reference, schema)
                .flatMap(each -> Stream.of(
                        each.path("example"),
                        each.path("examples").path(0),
                        each.path("enum").path(0)))
                .filter(value -> !value.isMissingNode())
                .findFirst();
        if (given.isPresent()) {
            return given.get();
        }
        JsonNodeFactory json = JsonNodeFactory.instance;
        return switch (depth > DEEPEST ? "null" : kind(schema)) {
            case "string" -> TextNode.valueOf(schema.path("format").asText("string"));
            case "integer", "number" -> json.numberNode(0);
            case "boolean" -> json.booleanNode(false);
            case "array" -> json.arrayNode().add(sample(schema.path("items"), depth + 1, least));
            case "object" -> {
                ObjectNode object = json.objectNode();
                Set<String> required = required(schema);
                schema.path("properties").forEachEntry((name, property) -> {
                    if (!least || (required.isEmpty() ? property.has("examples") : required.contains(name))) {
                        object.set(name, sample(property, depth + 1, least));
                    }
                });
                yield object;
            }
            default -> json.nullNode();
        };
    }

    private static String kind(JsonNode schema) {
        JsonNode type = schema.path("type");
        return (type.isArray() ? type.path(0) : type).asText("object");
    }
}
