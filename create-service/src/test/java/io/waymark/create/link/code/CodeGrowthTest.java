package io.waymark.create.link.code;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.core.capacity.Guessing;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeGrowthTest {
    private final CollisionWatch watch = new CollisionWatch(0.01);

    @Test
    void collisionsAtTheThresholdNeverGrowCodes() {
        for (int draw = 0; draw < 100_000; draw++) {
            watch.observe(7, 1, draw % 100 == 0 ? 1 : 0);
        }
        watch.observe(7, 10_000, 100);

        assertThat(watch.length()).isEqualTo(7);
    }

    @Test
    void aFullCodeSpaceIsLeftAfterElevenDraws() {
        IntStream.range(0, 10).forEach(draw -> watch.observe(2, 1, 1));
        assertThat(watch.length()).isEqualTo(2);

        watch.observe(2, 1, 1);
        assertThat(watch.length()).isEqualTo(3);
    }

    @Test
    void manyRequestsThatSawTheSameCrowdingAddOneSymbol() {
        IntStream.range(0, 64).forEach(request -> watch.observe(4, 10_000, 500));

        assertThat(watch.length()).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"14, 4", "15, 5", "3521614, 7", "3521615, 8", "1000000000, 9"})
    void privateCodesGrowJustBeforeOneGuessInAMillionWouldHit(long links, int length) {
        assertThat(Guessing.unguessableLength(links)).isEqualTo(length);
    }
}
