package io.waymark.create.link.code;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PooledCodesTest {
    @Test
    void whatThePoolLacksOrHoldsTooShortIsDrawnOnTheSpotAndCounted() {
        MeterRegistry metrics = new SimpleMeterRegistry();

        List<String> codes = new PooledCodes(metrics).complete(List.of("pooled1", "short"), 3, 7);

        assertThat(codes)
                .hasSize(3)
                .startsWith("pooled1")
                .allMatch(code -> code.length() == 7)
                .doesNotHaveDuplicates();
        assertThat(metrics.counter("waymark.code.pool.shortfall").count()).isEqualTo(2);
    }

    @Test
    void aStockHandsOutEachThingOnceAndFetchesOnlyWhenItRunsOut() {
        PrefetchBuffer<Integer> buffer = new PrefetchBuffer<>();
        AtomicInteger next = new AtomicInteger();
        List<Integer> shortfalls = new ArrayList<>();
        IntFunction<Uni<List<Integer>>> fetchTen = missing -> {
            shortfalls.add(missing);
            return Uni.createFrom()
                    .item(Stream.generate(next::getAndIncrement).limit(10).toList());
        };

        List<Integer> taken = Stream.of(4, 4, 4)
                .flatMap(count -> buffer.take(count, fetchTen).await().indefinitely().stream())
                .toList();

        assertThat(taken).isEqualTo(IntStream.range(0, 12).boxed().toList());
        assertThat(shortfalls).containsExactly(4, 2);
        assertThat(buffer.forLength(8).take(1, fetchTen).await().indefinitely())
                .as("once codes have grown")
                .containsExactly(20);
    }
}
