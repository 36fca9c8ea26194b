package io.waymark.redirect.click;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MemoryBacklogTest {
    @Test
    void pastSixteenMegabytesClicksAreDroppedAndCountedUntilSomeAreSent() {
        Losses losses = new Losses(new SimpleMeterRegistry());
        MemoryBacklog backlog = new MemoryBacklog(losses);
        Backlog.Batch megabyte = new Backlog.Batch(new byte[1_000_000], 10);

        long kept = IntStream.range(0, 100).filter(i -> backlog.add(megabyte)).count();

        assertThat(kept).isEqualTo(16);
        assertThat(losses.takeUnreported()).isEqualTo(840);
        backlog.read();
        backlog.removeRead();
        assertThat(backlog.add(megabyte)).isTrue();
    }
}
