package io.waymark.core.url;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.waymark.core.input.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("data")
class WebPlatformTest {
    private static final Path DATA = Path.of(System.getProperty("waymark.root"), "../shared/data/urls");

    @Test
    void agreesWithEveryCaseThatHasNoBaseAndIsNotAFile() throws IOException {
        List<String> wrong = new ArrayList<>();
        int cases = 0;
        for (JsonNode example :
                new ObjectMapper().readTree(DATA.resolve("urltestdata.json").toFile())) {
            String input = example.path("input").asText();
            if (example.path("base").isNull() && !"file".equals(UrlParser.schemeOf(UrlParser.clean(input)))) {
                cases++;
                String expected = example.path("href").asText("failure");
                if (!expected.equals(hrefOrFailure(input))) {
                    wrong.add(input + " gave " + hrefOrFailure(input) + ", not " + expected);
                }
            }
        }
        assertThat(wrong).isEmpty();
        assertThat(cases).isGreaterThan(480);
    }

    @Test
    void acceptsEveryRealUrl() throws IOException {
        assertThat(Files.readAllLines(DATA.resolve("real-urls.txt")))
                .hasSizeGreaterThan(19_000)
                .allSatisfy(url -> assertThat(
                                Destination.parse(url, Set.of(), host -> false).href())
                        .matches("https?://[!-~]+"));
    }

    private static String hrefOrFailure(String input) {
        try {
            return WebUrl.parse(input).href();
        } catch (InvalidInputException refused) {
            return "failure";
        }
    }
}
