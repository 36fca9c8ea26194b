package io.waymark.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KafkaTimeoutsTest {
    @ParameterizedTest
    @CsvSource({
        "client.id, 1, 3000, 6000",
        "request.timeout.ms, 60000, 60000, 120000",
        "delivery.timeout.ms, 2000, 2000, 2000",
        "linger.ms, 5000, 3000, 11000"
    })
    void aProducersDefaultsFitWhatTheOperatorSet(String name, String value, String request, String delivery) {
        Map<String, Object> config =
                KafkaTimeouts.forProducer(Map.of(name, value), Duration.ofSeconds(3), Duration.ofSeconds(1));

        assertThat(config.get("request.timeout.ms")).hasToString(request);
        assertThat(config.get("delivery.timeout.ms")).hasToString(delivery);
    }

    @ParameterizedTest
    @CsvSource({
        "client.id, 1, 5000, 5000",
        "request.timeout.ms, 60000, 60000, 60000",
        "default.api.timeout.ms, 2000, 2000, 2000"
    })
    void soDoAnAdminClients(String name, String value, String request, String call) {
        Map<String, Object> config = KafkaTimeouts.forAdmin(Map.of(name, value), Duration.ofSeconds(5));

        assertThat(config.get("request.timeout.ms")).hasToString(request);
        assertThat(config.get("default.api.timeout.ms")).hasToString(call);
    }
}
