package io.waymark.console.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class MergedDocumentTest {
    private static JsonNode service(String path, String itemType) throws IOException {
        return new ObjectMapper().readTree("""
                {"paths": {"%s": {"get": {"responses": {"200": {"$ref": "#/components/schemas/Page"}, "default": {"$ref": "#/components/schemas/Problem"}}}}},
                 "components": {"schemas": {
                   "Problem": {"type": "object"},
                   "Page": {"items": {"$ref": "#/components/schemas/Item"}},
                   "Item": {"type": "%s"}}}}
                """.formatted(path, itemType));
    }

    @Test
    void aClashingSchemaIsRenamedWithThoseThatHoldItAndAnEqualOneIsShared() throws IOException {
        JsonNode merged = new MergedDocument("https://console.example")
                .add("Link", service("/a", "string"))
                .add("Stats", service("/b", "integer"))
                .document();

        assertThat(merged.at("/components/schemas").fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder("Problem", "Page", "Item", "StatsPage", "StatsItem");
        assertThat(merged.at("/paths/~1a/get/responses/200/$ref").asText()).endsWith("/Page");
        assertThat(merged.at("/paths/~1b/get/responses/200/$ref").asText()).endsWith("/StatsPage");
        assertThat(merged.at("/components/schemas/StatsPage/items/$ref").asText())
                .endsWith("/StatsItem");
    }

    @Test
    void twoServicesOnOneRouteAreAFault() throws IOException {
        JsonNode service = service("/a", "string");
        MergedDocument merged = new MergedDocument("https://console.example").add("Link", service);

        assertThatThrownBy(() -> merged.add("Stats", service)).hasMessage("Two services describe /a");
    }
}
