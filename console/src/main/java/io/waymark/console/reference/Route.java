package io.waymark.console.reference;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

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
    /** An example takes each from a shell variable. */
    private static final Pattern VARIABLE = Pattern.compile("\\{(\\w+)}");

    /** A value in a body that only the reader knows. */
    private static final Pattern BODY_VARIABLE = Pattern.compile("(?<=\")\\$[A-Z_]+(?=\")");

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
        List<JsonNode> declared =
                operation.path("parameters").valueStream().map(schemas::resolve).toList();
        List<Field> parameters = declared.stream()
                .map(each -> new Field(
                        each.path("name").asText(),
                        schemas.type(each.path("schema")),
                        each.path("required").asBoolean(),
                        each.path("description").asText()))
                .toList();
        JsonNode content = operation.path("requestBody").path("content");
        JsonNode schema = schemas.resolve(content.path("application/json").path("schema"));
        Set<String> required = Schemas.required(schema);
        List<Field> body = schema.path("properties")
                .propertyStream()
                .map(each -> new Field(
                        each.getKey(),
                        schemas.type(each.getValue()),
                        required.contains(each.getKey()),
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
        String query = declared.stream()
                .filter(each -> each.path("in").asText().equals("query")
                        && each.path("required").asBoolean())
                .map(each ->
                        each.path("name").asText() + "={" + each.path("name").asText() + "}")
                .collect(Collectors.joining("&"));
        String url = VARIABLE.matcher(
                        document.path("servers").path(0).path("url").asText()
                                + path
                                + (query.isEmpty() ? "" : "?" + query))
                .replaceAll(name -> "\\$" + Ascii.toUpperCase(name.group(1)));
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
                .add("curl -X " + method + " \"" + url + "\"")
                .add("-H \"Authorization: Bearer $TOKEN\"");
        if (content.has("application/json") && !content.has("text/csv")) {
            command.add("-H 'Content-Type: application/json'")
                    .add("-d "
                            + BODY_VARIABLE
                                    .matcher(quoted(schemas.requestExample(content.path("application/json"))))
                                    .replaceAll("'\"$0\"'"));
        } else if (!content.isEmpty()) {
            Map.Entry<String, JsonNode> first = content.properties().iterator().next();
            String example = Schemas.given(first.getValue()).asText();
            command.add("-H 'Content-Type: " + first.getKey() + "'")
                    .add(example.isEmpty() ? "--data-binary \"@$FILE\"" : "--data-binary " + quoted(example));
        }
        return command.toString();
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }
}
