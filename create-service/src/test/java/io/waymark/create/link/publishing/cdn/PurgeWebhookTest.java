package io.waymark.create.link.publishing.cdn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.net.URL;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PurgeWebhookTest {
    private static final URI URL = URI.create("https://purge.example/");

    @Test
    void signsAsStandardWebhooksDoes() {
        PurgeWebhook webhook = new PurgeWebhook(URL, "whsec_AAECAwQFBgcICQoLDA0ODxAREhMUFRYX");

        assertThat(webhook.signature("msg_1", Instant.ofEpochSecond(1_700_000_000), "{}"))
                .isEqualTo("v1,ehZEL34p4RtokJ76Mky/c6YT0NkxG/H/gdzahhXIyv0=");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "AAECAwQFBgcICQoLDA0ODxAREhMUFRYX", "whsec_c2hvcnQ="})
    void aMissingOrWeakSecretStopsStartUp(String secret) {
        assertThatThrownBy(() -> new PurgeWebhook(URL, secret)).hasMessageStartingWith("WAYMARK_CDN_WEBHOOK_SECRET");
    }
}
