package io.waymark.analytics.raw;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.analytics.classify.Cell;
import io.waymark.analytics.classify.Visit;
import io.waymark.core.agent.Kind;
import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RawBatchTest {
    private static final long NOON = Instant.parse("2030-03-01T12:00:00Z").toEpochMilli();

    @Test
    void theLargestBatchComesBackAsItWasPacked() {
        List<Visit> visits = IntStream.range(0, ClickBatch.MOST_CLICKS)
                .mapToObj(RawBatchTest::visit)
                .toList();

        RawBatch batch = RawBatch.of(UUID.randomUUID(), NOON, 1, 0, visits);

        assertThat(batch.unpack()).isEqualTo(visits);
        assertThat(List.of(batch.firstAt(), batch.lastAt())).containsExactly(NOON - 6, NOON);
    }

    @Test
    void aBatchOfNoClicksKeepsItsTime() {
        RawBatch batch = RawBatch.of(UUID.randomUUID(), NOON, 1, 5, List.of());

        assertThat(batch.unpack()).isEmpty();
        assertThat(List.of(batch.firstAt(), batch.lastAt())).containsOnly(NOON);
    }

    private static Visit visit(int i) {
        Click click = new Click(
                NOON - i % 7, "go.example", "코드" + i, "user:a", "", "203.0.113.0", "Agent\0" + i / 3, "", "", i % 256);
        Kind kind = i % 2 == 0 ? Kind.PERSON : Kind.MAIL_SCANNER;
        return new Visit(
                click,
                new Cell(
                        kind, "DE", "Köln", "tv", "b" + i % 5, "os", i + ".example", i % 7 == 3 ? "side " + i % 2 : ""),
                -i,
                i * 1_000_003);
    }
}
