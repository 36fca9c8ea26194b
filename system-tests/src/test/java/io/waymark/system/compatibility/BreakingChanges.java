package io.waymark.system.compatibility;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.stream.Stream;
import org.openapitools.openapidiff.core.OpenApiCompare;
import org.openapitools.openapidiff.core.compare.OpenApiDiffOptions;
import org.openapitools.openapidiff.core.model.Changed;
import org.openapitools.openapidiff.core.model.ChangedOpenApi;
import org.openapitools.openapidiff.core.model.ChangedOperation;

/** What a client that was written for one OpenAPI document could no longer do under another. */
final class BreakingChanges {
    /** Generated clients name their methods after operations. */
    private static final OpenApiDiffOptions OPTIONS = OpenApiDiffOptions.builder()
            .configProperty("incompatible.operation.id.changed", "true")
            .build();

    private BreakingChanges() {}

    static List<String> between(JsonNode released, JsonNode present) {
        ChangedOpenApi diff = OpenApiCompare.fromContents(asVersion30(released), asVersion30(present), null, OPTIONS);
        Stream<String> routes = diff.getMissingEndpoints().stream()
                .map(route -> route.getMethod() + " " + route.getPathUrl() + " is gone");
        Stream<String> operations = diff.getChangedOperations().stream()
                .filter(ChangedOperation::isIncompatible)
                .map(operation -> operation.getHttpMethod() + " " + operation.getPathUrl() + " has changed its "
                        + brokenPart(operation));
        // The library lets an optional field go. But clients read those, and a request with an unknown one is refused.
        Stream<String> fields = diff.getChangedSchemas().stream()
                .flatMap(schema -> schema.getMissingProperties().keySet().stream())
                .map(field -> "the field " + field + " is gone");
        return Streams.concat(routes, operations, fields).distinct().toList();
    }

    private static String brokenPart(ChangedOperation operation) {
        if (Changed.result(operation.getParameters()).isIncompatible()) {
            return "parameters";
        }
        if (operation.resultRequestBody().isIncompatible()) {
            return "request";
        }
        return operation.resultApiResponses().isIncompatible() ? "response" : "id or security";
    }

    /** In a 3.1 document the library sees no change of type, and looks behind no nullable reference. */
    private static String asVersion30(JsonNode original) {
        ObjectNode document = original.deepCopy();
        document.put("openapi", "3.0.3");
        respell(document);
        return document.toString();
    }

    private static void respell(JsonNode node) {
        if (node instanceof ObjectNode schema) {
            if (schema.at("/type/1").asText().equals("null")) {
                schema.put("nullable", true).set("type", schema.at("/type/0"));
            }
            if (schema.at("/anyOf/1/type").asText().equals("null")) {
                schema.setAll((ObjectNode) schema.remove("anyOf").get(0));
            }
        }
        node.forEach(BreakingChanges::respell);
    }
}
