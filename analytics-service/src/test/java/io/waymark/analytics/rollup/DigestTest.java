package io.waymark.analytics.rollup;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.analytics.classify.Cell;
import io.waymark.core.agent.Kind;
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

    private static Cell from(String referrer) {
        return new Cell(Kind.PERSON, "DE", Cell.UNKNOWN, "desktop", "Firefox", "Linux", referrer);
    }
}
