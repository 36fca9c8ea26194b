package io.waymark.analytics.topic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TopicStateTest {
    private static final TopicState EARLIER = new TopicState("a", at(2L, 0L), at(9L, 4L));

    private static Offsets at(Long... offsets) {
        return new Offsets(List.of(offsets));
    }

    @Test
    void aTopicThatGrowsContinues() {
        assertThat(new TopicState("a", at(5L, 0L, 0L), at(9L, 7L, 1L)).continues(EARLIER))
                .isTrue();
    }

    @Test
    void aTopicWithAnotherIdOrFewerRecordsDoesNot() {
        assertThat(List.of(
                        new TopicState("b", at(2L, 0L), at(20L, 20L)),
                        new TopicState("a", at(2L, 0L), at(20L, 3L)),
                        new TopicState("a", at(2L), at(20L))))
                .noneMatch(later -> later.continues(EARLIER));
    }

    @Test
    void recordsThatWereDeletedUnreadAreNoticedOnce() {
        TopicState later = new TopicState("a", at(6L, 0L), at(9L, 4L));

        assertThat(later.droppedUnread(EARLIER, at(6L, 0L))).isFalse();
        assertThat(later.droppedUnread(EARLIER, at(5L, 0L))).isTrue();
        assertThat(later.droppedUnread(later, at(5L, 0L))).isFalse();
    }
}
