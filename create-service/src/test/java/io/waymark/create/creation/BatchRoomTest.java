package io.waymark.create.creation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BatchRoomTest {
    private static final int MEGABYTE = 1 << 20;

    private final BatchRoom room = new BatchRoom(new SimpleMeterRegistry());

    @Test
    void aBodyArrivesWhole() throws IOException {
        byte[] sent = new byte[100_000];
        new Random(1).nextBytes(sent);

        assertThat(room.<byte[]>admit(new ByteArrayInputStream(sent), body -> body))
                .isEqualTo(sent);
    }

    @Test
    void readingStopsWhenTheHallIsFullAndItsSpaceComesBack() throws IOException {
        ByteArrayInputStream flood = new ByteArrayInputStream(new byte[66 * MEGABYTE]);

        assertThatThrownBy(() -> room.admit(flood, body -> body.length)).hasMessageContaining("64 MB");

        assertThat(flood.available()).isGreaterThan(MEGABYTE);
        assertThat(room.<Integer>admit(new ByteArrayInputStream(new byte[MEGABYTE]), body -> body.length))
                .isEqualTo(MEGABYTE);
    }
}
