package io.waymark.api.parameter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilterNamesTest {
    private static final List<String> DECLARED =
            List.of("q", "tag", "status", "externalId", "limit", "from", "to", "country", "referrer", "os");

    @ParameterizedTest
    @CsvSource({
        "external_id, externalId",
        "external-ids, externalId",
        "tags, tag",
        "tga, tag",
        "tag[0], tag",
        "statuses, status",
        "countries, country",
        "limt, limit",
        "form, from",
        "refferer, referrer"
    })
    void aSlipIsTracedToTheParameterThatWasMeant(String sent, String meant) {
        assertThat(FilterNames.misspelt(sent, DECLARED)).contains(meant);
    }

    @ParameterizedTest
    @ValueSource(strings = {"campaign", "campain", "search", "filter[tag]", "created_after", "start-date"})
    void aFilterIsKnownOnARouteThatLacksIt(String sent) {
        assertThat(FilterNames.isFilter(sent)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"_", "", "t", "v", "ts", "cb", "cachebust", "nonce", "rand", "utm_source", "pretty", "123"})
    void otherParametersAreLeftAlone(String sent) {
        assertThat(FilterNames.misspelt(sent, DECLARED)).isEmpty();
        assertThat(FilterNames.isFilter(sent)).isFalse();
    }
}
