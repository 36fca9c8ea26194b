package io.waymark.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Ticker;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.errors.TimeoutException;
import org.junit.jupiter.api.Test;

class PollerTest {
    private Duration now = Duration.ZERO;

    @Test
    void anOutageThrowsOnceTheSilenceIsLong() {
        MockConsumer<byte[], byte[]> unanswered = new MockConsumer<>("earliest") {
            @Override
            public synchronized Map<String, List<PartitionInfo>> listTopics() {
                throw new TimeoutException("No broker");
            }
        };
        Poller poller = new Poller(unanswered, new Ticker() {
            @Override
            public long read() {
                return now.toNanos();
            }
        });

        now = Duration.ofSeconds(29);
        assertThat(poller.poll()).isEmpty();
        now = Duration.ofSeconds(31);
        assertThatThrownBy(poller::poll).isInstanceOf(TimeoutException.class);
    }
}
