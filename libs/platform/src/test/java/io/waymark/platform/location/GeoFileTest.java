package io.waymark.platform.location;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.waymark.core.net.IpAddresses;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeoFileTest {
    @Test
    void flatLayoutsAreReadToo() {
        assertThat(GeoFile.placeOf(Map.of("country", "Germany", "country_code", "DE", "asn", "AS64496")))
                .isEqualTo(new Place("DE", "", 64496));
        assertThat(GeoFile.placeOf(Map.of("country", "DE", "city", "Bonn"))).isEqualTo(new Place("DE", "Bonn", 0));
        assertThat(GeoFile.placeOf(null)).isEqualTo(Place.NOWHERE);
    }

    @Test
    @Tag("data")
    void maxMindsTestFilesGiveTheirKnownAnswers(@TempDir Path scratch) throws IOException {
        Path data = Path.of(System.getProperty("waymark.root"), "../shared/data/maxmind");
        JsonNode facts =
                new ObjectMapper().readTree(data.resolve("ip-facts.json").toFile());

        assertThat(facts).isNotEmpty();
        for (JsonNode fact : facts) {
            GeoFile file = GeoFile.open(data.resolve(fact.get("db").asText()), scratch);
            assertThat(file.find(IpAddresses.parse(fact.get("ip").asText())))
                    .as(fact.toString())
                    .isEqualTo(new Place(
                            fact.path("country").asText(""),
                            fact.path("city").asText(""),
                            fact.path("asn").asInt()));
        }
    }
}
