package io.waymark.analytics.rollup;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VisitorSketchTest {
    @Test
    void itIsExactUntilItIsFull() {
        VisitorSketch sketch = new VisitorSketch();
        IntStream.range(0, 6_000).forEach(i -> sketch.add(i % 2_000));

        assertThat(sketch.estimate()).isEqualTo(2_000);
    }

    @Test
    void overlappingHalvesMergeIntoACloseEstimateOfTheWhole() {
        int[] hashes = new Random(7).ints(300_000).toArray();
        VisitorSketch first = new VisitorSketch();
        VisitorSketch second = new VisitorSketch();
        Arrays.stream(hashes, 0, 200_000).forEach(first::add);
        Arrays.stream(hashes, 100_000, 300_000).forEach(second::add);

        first.merge(second.encode());

        assertThat(first.estimate()).isBetween(280_000L, 320_000L);
        assertThat(first.encode()).hasSize(VisitorSketch.CAPACITY * Integer.BYTES);
    }
}
