package io.waymark.console.reference;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashSet;
import java.util.Set;

/** Removes from an OpenAPI document what its framework leaves behind, and client generators would turn into classes. */
final class Tidying {
    private Tidying() {}

    static ObjectNode tidy(ObjectNode document) {
        document.findParents("anyOf").forEach(schema -> simplifyNullable(document, (ObjectNode) schema));
        Set<String> used = new HashSet<>();
        collectSchemas(document, document.path("paths"), used);
        document.withObjectProperty("components").withObjectProperty("schemas").retain(used);
        return document;
    }

    /** A nullable reference comes stated twice, as a type and as a choice. A string needs only the first, an object the second. */
    private static void simplifyNullable(JsonNode document, ObjectNode schema) {
        JsonNode choices = schema.path("anyOf");
        if (!schema.has("type")
                || choices.size() != 2
                || !choices.path(1).path("type").asText().equals("null")) {
            return;
        }
        JsonNode target = new Schemas(document).resolve(schema);
        if (target.path("type").asText().equals("string") && !target.has("enum")) {
            schema.remove("anyOf");
            target.forEachEntry(schema::putIfAbsent);
        } else {
            schema.remove("type");
        }
    }

    /** The schemas of internal routes are in a service's document, although the routes are not. */
    private static void collectSchemas(JsonNode document, JsonNode node, Set<String> used) {
        for (String reference : node.findValuesAsText("$ref")) {
            if (used.add(reference.substring(reference.lastIndexOf('/') + 1))) {
                collectSchemas(document, document.at(reference.substring(1)), used);
            }
        }
    }
}
