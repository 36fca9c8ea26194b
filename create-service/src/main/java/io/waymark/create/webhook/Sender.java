package io.waymark.create.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Stopwatch;
import com.google.common.base.Suppliers;
import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.smallrye.config.ConfigMapping;
import io.waymark.core.input.Input;
import io.waymark.core.net.IpAddresses;
import io.waymark.core.net.IpRanges;
import io.waymark.outbound.GuardedSockets;
import io.waymark.outbound.OutboundHttp;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.UnknownHostException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javax.net.ssl.SSLException;
import okhttp3.ConnectionPool;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** Signs a message as Standard Webhooks says, and posts it to an address that may be called. */
@Singleton
@Startup
final class Sender {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final int LONGEST_URL = 2_000;

    /** Where webhooks may lead. */
    @ConfigMapping(prefix = "waymark.webhooks")
    interface Settings {
        /** Private addresses or ranges that a webhook may reach, with http too. Otherwise it needs https and a public address. */
        Optional<List<String>> allowedNetworks();
    }

    private final IpRanges allowed;
    private final Supplier<OkHttpClient> https;
    private final Supplier<OkHttpClient> http;
    private final ObjectMapper json;
    private final Clock clock;
    private final MeterRegistry metrics;

    Sender(Settings settings, ObjectMapper json, Clock clock, MeterRegistry metrics) {
        this.allowed = IpRanges.parse(
                "WAYMARK_WEBHOOKS_ALLOWED_NETWORKS", settings.allowedNetworks().orElse(List.of()));
        this.https = Suppliers.memoize(() -> client(true));
        this.http = Suppliers.memoize(() -> client(false));
        this.json = json;
        this.clock = clock;
        this.metrics = metrics;
    }

    /** Refuses at once what would be refused on sending. A name that doesn't resolve yet passes. It may wait for DNS. */
    String checkedUrl(@Nullable String given) {
        Input field = Input.field("url", given);
        HttpUrl url = HttpUrl.parse(field.requiredLine(LONGEST_URL).strip());
        if (url == null || !(url.username() + url.password()).isEmpty()) {
            throw field.refused("Give an https address, with no user name or password.");
        }
        List<InetAddress> addresses = addressesOf(url);
        if (!addresses.stream().allMatch(address -> mayCall(address, true))) {
            throw field.refused(
                    "This is not a public address. An operator can allow it in WAYMARK_WEBHOOKS_ALLOWED_NETWORKS.");
        }
        if (!url.isHttps() && (allowed.isEmpty() || !addresses.stream().allMatch(allowed::contains))) {
            throw field.refused("Use https. Only the networks in WAYMARK_WEBHOOKS_ALLOWED_NETWORKS may use http.");
        }
        return url.toString();
    }

    DeliveryRow send(WebhookRow webhook, Message message) {
        DeliveryRow attempt = new DeliveryRow();
        attempt.webhookId = webhook.id;
        attempt.messageId = message.id();
        attempt.type = message.type();
        attempt.at = clock.instant();
        Request request = request(webhook, message, attempt.at);
        Stopwatch waited = Stopwatch.createStarted();
        try (Response answer =
                (request.isHttps() ? https : http).get().newCall(request).execute()) {
            attempt.status = answer.code();
        } catch (IOException failure) {
            attempt.failure = kindOf(failure);
        }
        attempt.millis = waited.elapsed().toMillis();
        metrics.counter("waymark.webhook.deliveries", "result", attempt.delivered() ? "delivered" : "failed")
                .increment();
        return attempt;
    }

    private Request request(WebhookRow webhook, Message message, Instant now) {
        try {
            String body = json.writeValueAsString(message);
            List<String> signatures = new ArrayList<>();
            for (String secret : webhook.secretsAt(now)) {
                signatures.add(new Webhook(secret).sign(message.id(), now.getEpochSecond(), body));
            }
            // The client may send it again on a connection that has gone stale: its id makes that safe.
            return new Request.Builder()
                    .url(webhook.url)
                    .header("User-Agent", "Waymark-Webhooks")
                    .header("Content-Type", "application/json")
                    .header("webhook-id", message.id())
                    .header("webhook-timestamp", Long.toString(now.getEpochSecond()))
                    .header("webhook-signature", String.join(" ", signatures))
                    .post(okhttp3.RequestBody.create(body.getBytes(UTF_8)))
                    .build();
        } catch (JsonProcessingException | WebhookSigningException | EmptyWebhookSecretException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private boolean mayCall(InetAddress address, boolean encrypted) {
        return allowed.contains(address) || (encrypted && IpAddresses.isGloballyRoutable(address));
    }

    /** With a pool of its own, so that no connection which another caller opened is used unchecked. */
    private OkHttpClient client(boolean encrypted) {
        return OutboundHttp.streaming(PATIENCE)
                .callTimeout(PATIENCE)
                .proxy(Proxy.NO_PROXY)
                .connectionPool(new ConnectionPool(64, 30, TimeUnit.SECONDS))
                .socketFactory(new GuardedSockets(address -> mayCall(address, encrypted)))
                .build();
    }

    private static List<InetAddress> addressesOf(HttpUrl url) {
        try {
            return List.of(InetAddress.getAllByName(url.host()));
        } catch (UnknownHostException notYet) {
            return List.of();
        }
    }

    /** Never its message, which could quote what the other side sent. */
    private static String kindOf(IOException failure) {
        if (failure instanceof GuardedSockets.RefusedAddressException) {
            return "address-refused";
        }
        if (failure instanceof UnknownHostException) {
            return "unknown-host";
        }
        if (failure instanceof InterruptedIOException) {
            return "timeout";
        }
        return failure instanceof SSLException ? "tls" : "no-connection";
    }
}
