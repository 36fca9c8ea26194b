package io.waymark.core.link;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.core.code.ShortCode;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkEventTest {
    private static List<LinkEvent> about(int links, String code) {
        return LinkEvent.about(
                LinkEvent.Type.CREATED,
                Instant.EPOCH,
                "user:a",
                "go.example",
                null,
                Collections.nCopies(links, new LinkEvent.Item(code, Long.MAX_VALUE, true)));
    }

    @Test
    void aSendTakesFewEvents() {
        assertThat(about(10_000, "x7Kq2Pd")).hasSize(5);
    }

    @ParameterizedTest
    @ValueSource(ints = {25, ShortCode.MAX_LENGTH})
    void noEventIsTooLargeForKafkaWhateverTheCodes(int length) {
        List<LinkEvent> events = about(2_000, "😀".repeat(length));

        assertThat(events).allSatisfy(event -> assertThat(event.encode().length).isLessThan(1_000_000));
        assertThat(events.stream().mapToInt(event -> event.links().size()).sum())
                .isEqualTo(2_000);
    }
}
