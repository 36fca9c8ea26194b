package io.waymark.console.reference;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** One operation of the OpenAPI document, laid out for reading. */
public record Route(
        String method,
        String path,
        String id,
        String summary,
        String description,
        List<Field> parameters,
        List<Field> body,
        List<Answer> answers,
        String curl) {
    /** A parameter, or a property of a body. */
    public record Field(String name, String type, boolean required, String description) {}

    /** A response, with an example of its body if that is JSON. */
    public record Answer(String status, String description, String example) {}

    /** Every operation, under its first tag. */
    static Map<String, List<Route>> byTag(JsonNode document) {
        Map<String, List<Route>> routes = new LinkedHashMap<>();
        document.path("paths")
                .forEachEntry((path, item) -> item.forEachEntry((method, operation) -> {
                    if (operation.has("responses")) {
                        routes.computeIfAbsent(operation.path("tags").path(0).asText("API"), tag -> new ArrayList<>())
                                .add(of(document, method.toUpperCase(Locale.ROOT), path, operation));
                    }
                }));
        return routes;
    }

    private static Route of(JsonNode document, String method, String path, JsonNode operation) {
        Schemas schemas = new Schemas(document);
        List<Field> parameters = operation
                .path("parameters")
                .valueStream()
                .map(schemas::resolve)
                .map(each -> new Field(
                        each.path("name").asText(),
                        schemas.type(each.path("schema")),
                        each.path("required").asBoolean(),
                        each.path("description").asText()))
                .toList();
        JsonNode content = operation.path("requestBody").path("content");
        JsonNode schema = schemas.resolve(content.path("application/json").path("schema"));
        List<Field> body = schema.path("properties")
                .propertyStream()
                .map(each -> new Field(
                        each.getKey(),
                        schemas.type(each.getValue()),
                        schema.path("required")
                                .valueStream()
                                .anyMatch(name -> name.asText().equals(each.getKey())),
                        each.getValue().path("description").asText()))
                .toList();
        List<Answer> answers = operation
                .path("responses")
                .propertyStream()
                .map(each -> new Answer(
                        each.getKey(),
                        each.getValue().path("description").asText(),
                        schemas.example(each.getValue().path("content").path("application/json"))))
                .toList();
        String url = document.path("servers").path(0).path("url").asText() + path;
        return new Route(
                method,
                path,
                operation.path("operationId").asText(),
                operation.path("summary").asText(),
                operation.path("description").asText(),
                parameters,
                body,
                answers,
                curl(method, url, content, schemas));
    }

    private static String curl(String method, String url, JsonNode content, Schemas schemas) {
        StringJoiner command = new StringJoiner(" \\\n  ")
                .add("curl -X " + method + " '" + url + "'")
                .add("-H \"Authorization: Bearer $TOKEN\"");
        if (content.has("application/json")) {
            command.add("-H 'Content-Type: application/json'")
                    .add("-d '"
                            + schemas.example(content.path("application/json")).replace("'", "'\\''") + "'");
        } else if (!content.isEmpty()) {
            command.add("-H 'Content-Type: " + content.fieldNames().next() + "'")
                    .add("--data-binary @FILE");
        }
        return command.toString();
    }
}
