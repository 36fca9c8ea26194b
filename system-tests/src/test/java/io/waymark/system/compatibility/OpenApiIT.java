package io.waymark.system.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the API to what each release promised. */
class OpenApiIT {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String LINK = "/components/schemas/Link/properties";
    private static final String NEW_LINK = "/components/schemas/NewLink";
    private static final String LINKS = "/paths/~1api~1v1~1links";

    /** The one document of all services, without the installation's own address. */
    static JsonNode documentOf(Waymark waymark) throws IOException {
        String document = waymark.start(Service.values())
                .anonymous()
                .get("/openapi.json")
                .then()
                .statusCode(200)
                .extract()
                .asString();
        return JSON.readValue(document, ObjectNode.class).without("servers");
    }

    @ParameterizedTest
    @MethodSource("io.waymark.system.compatibility.Release#all")
    void aClientOfAnyReleaseStillWorks(Release release) throws IOException {
        JsonNode released = JSON.readTree(release.openApi().toFile());

        assertThat(BreakingChanges.between(released, documentOf(Waymark.shared())))
                .isEmpty();
    }

    static Stream<Arguments> breakingChanges() {
        return Stream.of(
                change("a removed route", api -> api.withObject(LINKS).remove("get"), "GET /api/v1/links is gone"),
                change(
                        "a removed response field",
                        api -> api.withObject(LINK).remove("title"),
                        "the field title is gone"),
                change(
                        "a removed field behind a nullable reference",
                        api -> api.withObject("/components/schemas/DnsRecord/properties")
                                .remove("value"),
                        "the field value is gone"),
                change(
                        "a removed request field",
                        api -> api.withObject(NEW_LINK + "/properties").remove("tags"),
                        "the field tags is gone"),
                change(
                        "a new required parameter",
                        api -> addParameter(api, true),
                        "GET /api/v1/links has changed its parameters"),
                change(
                        "a new required field",
                        api -> api.withArray(NEW_LINK + "/required").add("title"),
                        "POST /api/v1/links has changed its request"),
                change(
                        "another type for a field that may be null",
                        api -> api.withObject(LINK + "/title")
                                .putArray("type")
                                .add("integer")
                                .add("null"),
                        "GET /api/v1/links has changed its response"),
                change(
                        "a renamed operation",
                        api -> api.withObject(LINKS + "/get").put("operationId", "findLinks"),
                        "GET /api/v1/links has changed its id or security"));
    }

    @ParameterizedTest
    @MethodSource("breakingChanges")
    void aBreakingChangeIsFound(Consumer<ObjectNode> change, String finding) throws IOException {
        assertThat(findingsAfter(change)).contains(finding);
    }

    @Test
    void aNewRouteOptionalParameterOrFieldBreaksNothing() throws IOException {
        assertThat(findingsAfter(api -> {
                    api.withObject("/paths").set("/api/v1/more", api.at("/paths/~1api~1v1~1me"));
                    addParameter(api, false);
                    api.withObject(LINK + "/note").put("type", "string");
                    api.withObject(NEW_LINK + "/properties/note").put("type", "string");
                }))
                .isEmpty();
    }

    private static Arguments change(String name, Consumer<ObjectNode> change, String finding) {
        return argumentSet(name, change, finding);
    }

    private static void addParameter(ObjectNode api, boolean required) {
        api.withArray(LINKS + "/get/parameters")
                .addObject()
                .put("name", "region")
                .put("in", "query")
                .put("required", required)
                .putObject("schema")
                .put("type", "string");
    }

    private static List<String> findingsAfter(Consumer<ObjectNode> change) throws IOException {
        ObjectNode released = JSON.readValue(Release.all().get(0).openApi().toFile(), ObjectNode.class);
        ObjectNode changed = released.deepCopy();
        change.accept(changed);
        return BreakingChanges.between(released, changed);
    }
}
