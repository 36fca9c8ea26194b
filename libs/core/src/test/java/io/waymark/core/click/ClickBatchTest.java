package io.waymark.core.click;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClickBatchTest {
    private static final long NOON = Instant.parse("2030-03-01T12:00:00Z").toEpochMilli();

    private static ClickBatch batch(Random random, int size) {
        List<String> texts = List.of("", "go.example", "한글", "😀", "Mozilla/5.0", "\0");
        Supplier<String> text = () ->
                random.nextInt(3) == 0 ? Long.toString(random.nextLong(), 36) : texts.get(random.nextInt(texts.size()));
        List<Click> clicks = Stream.generate(() -> new Click(
                        NOON - random.nextInt(100),
                        text.get(),
                        text.get(),
                        text.get(),
                        text.get(),
                        text.get(),
                        text.get(),
                        text.get(),
                        text.get(),
                        random.nextInt(16)))
                .limit(size)
                .toList();
        return new ClickBatch(
                new UUID(random.nextLong(), random.nextLong()), NOON, 1 + random.nextInt(9), random.nextInt(9), clicks);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 50, ClickBatch.MOST_CLICKS})
    void aBatchComesBackAsItWent(int size) {
        ClickBatch batch = batch(new Random(size), size);

        assertThat(ClickBatch.decode(batch.encode())).isEqualTo(batch);
    }

    @ParameterizedTest
    @ValueSource(ints = {512, 30_000})
    void aUserAgentKeepsItsFirst512Characters(int length) {
        Click click = new Click(NOON, "go.example", "a", "user:a", "", "", "한".repeat(length), "", "", 0);

        ClickBatch read = ClickBatch.decode(new ClickBatch(UUID.randomUUID(), NOON, 1, 0, List.of(click)).encode());

        assertThat(read.clicks().get(0).userAgent()).isEqualTo("한".repeat(512));
    }

    @Test
    void aLossReportKeepsItsRange() {
        ClickBatch report = ClickBatch.lossReport(95, NOON - 60_000, NOON);

        assertThat(ClickBatch.decode(report.encode())).isEqualTo(report);
    }

    @Test
    void shiftingABatchMovesItsClicksAndKeepsItsId() {
        ClickBatch batch = batch(new Random(2), 20);

        byte[] shifted = ClickBatch.shifted(batch.encode(), -5_000);

        assertThat(ClickBatch.idOf(shifted)).isEqualTo(batch.id());
        assertThat(ClickBatch.timeOf(shifted)).isEqualTo(NOON - 5_000);
        assertThat(ClickBatch.decode(shifted).clicks())
                .zipSatisfy(
                        batch.clicks(),
                        (moved, click) -> assertThat(moved.atMillis()).isEqualTo(click.atMillis() - 5_000));
    }

    @Test
    void aBatchThatIsCutShortIsRefused() {
        byte[] whole = batch(new Random(1), 20).encode();

        for (int length = 0; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> ClickBatch.decode(cut)).isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void pathsThatWereNotFoundComeBack() {
        ClickBatch batch = ClickBatch.ofNotFound(
                NOON, List.of(new NotFoundPath("go.example", "메뉴/😀", 3), new NotFoundPath("b.example", "x", 1)));

        assertThat(ClickBatch.decode(batch.encode())).isEqualTo(batch);
    }
}
