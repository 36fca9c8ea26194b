package io.waymark.console.reference;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class TidyingTest {
    @Test
    void aNullableTimeIsStatedOnceAndUnusedSchemasGo() throws IOException {
        ObjectMapper json = new ObjectMapper();
        ObjectNode document = json.readValue("""
                {"paths": {"/a": {"$ref": "#/components/schemas/Link"}},
                 "components": {"schemas": {
                   "Link": {"type": ["string", "null"], "anyOf": [{"$ref": "#/components/schemas/Instant"}, {"type": "null"}]},
                   "Instant": {"type": "string", "format": "date-time"},
                   "Internal": {"type": "object"}}}}
                """, ObjectNode.class);

        assertThat(Tidying.tidy(document).at("/components/schemas").toString())
                .isEqualTo("{\"Link\":{\"type\":[\"string\",\"null\"],\"format\":\"date-time\"}}");
    }
}
