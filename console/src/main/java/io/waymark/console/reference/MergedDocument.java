package io.waymark.console.reference;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import java.util.stream.Stream;

/** Joins the services' OpenAPI documents into one. */
final class MergedDocument {
    private static final String COMPONENTS = "#/components/";

    private final ObjectNode merged = JsonNodeFactory.instance.objectNode();

    MergedDocument(String serverUrl) {
        merged.put("openapi", "3.1.0");
        merged.putObject("info")
                .put("title", "Waymark API")
                .put("version", "1")
                .put(
                        "description",
                        "Short links, their clicks, abuse handling, exports and archives. Errors are RFC 9457 problem documents.");
        merged.putArray("servers").addObject().put("url", serverUrl);
    }

    /** A component whose name is taken by a different one gets the prefix. Two services on one route are a fault. */
    MergedDocument add(String prefix, JsonNode original) {
        ObjectNode document = Tidying.tidy(original.deepCopy());
        // A renaming changes the components that refer to the renamed one, which may then clash in turn.
        for (Optional<Component> clash = clash(document); clash.isPresent(); clash = clash(document)) {
            rename(document, clash.get(), prefix + clash.get().name());
        }
        document.path("components")
                .forEachEntry((kind, named) -> merged.withObjectProperty("components")
                        .withObjectProperty(kind)
                        .setAll((ObjectNode) named));
        document.path("paths").forEachEntry((path, item) -> {
            if (merged.withObjectProperty("paths").replace(path, item) != null) {
                throw new IllegalStateException("Two services describe " + path);
            }
        });
        for (JsonNode tag : document.path("tags")) {
            if (!merged.path("tags").findValues("name").contains(tag.path("name"))) {
                merged.withArrayProperty("tags").add(tag);
            }
        }
        Stream.of("openapi", "security")
                .filter(document::has)
                .forEach(shared -> merged.set(shared, document.get(shared)));
        return this;
    }

    JsonNode document() {
        return merged;
    }

    private record Component(String kind, String name) {}

    private Optional<Component> clash(JsonNode document) {
        return document.path("components")
                .propertyStream()
                .flatMap(kind ->
                        kind.getValue().propertyStream().map(named -> new Component(kind.getKey(), named.getKey())))
                .filter(component -> !find(merged, component).isMissingNode()
                        && !find(merged, component).equals(find(document, component)))
                .findFirst();
    }

    private static JsonNode find(JsonNode document, Component component) {
        return document.path("components").path(component.kind()).path(component.name());
    }

    private static void rename(ObjectNode document, Component component, String name) {
        ObjectNode named = document.withObjectProperty("components").withObjectProperty(component.kind());
        if (named.has(name)) {
            throw new IllegalStateException("Two components would be named " + name);
        }
        named.set(name, named.remove(component.name()));
        String folder = COMPONENTS + component.kind() + "/";
        repoint(document, folder + component.name(), folder + name);
    }

    private static void repoint(JsonNode node, String from, String to) {
        if (node.path("$ref").asText().equals(from)) {
            ((ObjectNode) node).put("$ref", to);
        }
        node.forEach(child -> repoint(child, from, to));
    }
}
