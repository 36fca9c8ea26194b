package io.waymark.create.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.waymark.contract.http.ContractJson;
import io.waymark.stack.webhook.Receiver;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SenderTest {
    private final List<Receiver.Received> received = new CopyOnWriteArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"http://127.0.0.1", "https://127.0.0.1", "http://2130706433", "https://[::ffff:127.0.0.1]"})
    void aPrivateAddressIsRefusedWhenItIsSavedAndAgainWhenItIsCalled(String start) {
        try (Receiver receiver = answering(204)) {
            String url = receiver.url().replace("http://127.0.0.1", start);

            assertThatThrownBy(() -> sender().checkedUrl(url))
                    .hasMessageContaining("WAYMARK_WEBHOOKS_ALLOWED_NETWORKS");
            assertThat(send(sender(), url).failure).isEqualTo("address-refused");
            assertThat(received).isEmpty();
        }
    }

    @Test
    void anAllowedNetworkIsCalledAndItsRedirectIsNotFollowed() {
        try (Receiver receiver = answering(307)) {
            DeliveryRow attempt = send(sender("127.0.0.1"), receiver.url());

            assertThat(attempt.status).isEqualTo(307);
            assertThat(attempt.delivered()).isFalse();
            assertThat(received).hasSize(1);
        }
    }

    @Test
    void retriesAreUnderAMinuteApartForTenMinutesAndNeverEnd() {
        assertThat(IntStream.range(0, 600)
                        .mapToLong(seconds ->
                                Backoff.after(Duration.ofSeconds(seconds)).toSeconds()))
                .isSorted()
                .allMatch(wait -> wait >= 1 && wait + 10 < 60);
        assertThat(Backoff.after(Duration.ofDays(20))).hasMinutes(10);
    }

    private Receiver answering(int status) {
        return new Receiver(message -> {
            received.add(message);
            return status;
        });
    }

    private static Sender sender(String... allowed) {
        return new Sender(
                () -> Optional.of(List.of(allowed)), ContractJson.MAPPER, Clock.systemUTC(), new SimpleMeterRegistry());
    }

    private static DeliveryRow send(Sender sender, String url) {
        WebhookRow webhook = new WebhookRow();
        webhook.url = url;
        webhook.secret = "whsec_" + "A".repeat(32);
        return sender.send(webhook, new Message("msg_1", "test", Instant.EPOCH, Map.of()));
    }
}
