package io.waymark.analytics.rollup;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.analytics.classify.Cell;
import io.waymark.core.agent.Kind;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DigestTest {
    @Test
    void aValuePastTheCapStaysOtherEvenAfterEarlierOnesAreTakenBack() {
        Digest digest = Digest.empty();
        IntStream.range(0, Dimension.REFERRER.mostValuesADay()).forEach(i -> digest.add(9, from(i + ".example"), 1));
        digest.add(9, from("0.example"), -1);

        Digest stored = Digest.decode(digest.encode());

        assertThat(stored).isEqualTo(digest);
        assertThat(stored.add(10, from("late.example"), 1).referrer()).isEqualTo(Dimension.OTHER);
        assertThat(stored.add(10, from("0.example"), 1).referrer()).isEqualTo("0.example");
    }

    @Test
    void eachOpenDimensionKeepsItsFirstValuesAndCountsTheRestAsOther() {
        Digest digest = Digest.empty();
        IntStream.range(0, 10_000)
                .mapToObj(i ->
                        new Cell(Kind.PERSON, "DE", "city" + i, "desktop", "browser" + i, "os" + i, i + ".example", ""))
                .forEach(cell -> digest.add(9, cell, 1));

        Map.of(Dimension.CITY, 500, Dimension.BROWSER, 60, Dimension.OS, 30, Dimension.REFERRER, 200)
                .forEach((dimension, kept) -> assertThat(digest.values().get(dimension))
                        .hasSize(kept + 1)
                        .containsEntry(Dimension.OTHER, 10_000L - kept));
    }

    private static Cell from(String referrer) {
        return new Cell(Kind.PERSON, "DE", Cell.UNKNOWN, "desktop", "Firefox", "Linux", referrer, "");
    }
}
