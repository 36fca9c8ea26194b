package io.waymark.create.link.publishing.cdn;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import io.vertx.core.json.JsonObject;
import io.waymark.core.input.InvalidInputException;
import io.waymark.outbound.OutboundHttp;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import okhttp3.Request;

/** Hands the URLs to the operator's own code, signed as Standard Webhooks describes. */
final class PurgeWebhook implements PurgeTarget {
    private static final Pattern SECRET =
            Pattern.compile("whsec_(?:[A-Za-z0-9+/]{4}){8,21}(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?");

    private final URI url;
    private final String secret;

    PurgeWebhook(URI url, String secret) {
        if (!SECRET.matcher(secret).matches()) {
            throw new InvalidInputException(
                    "WAYMARK_CDN_WEBHOOK_SECRET",
                    "WAYMARK_CDN_WEBHOOK_SECRET must be whsec_, then 24 to 64 bytes in base64: echo whsec_$(openssl rand -base64 32)");
        }
        this.url = url;
        this.secret = secret;
    }

    @Override
    public String name() {
        return "webhook";
    }

    @Override
    public int urlsPerCall() {
        return 1_000;
    }

    @Override
    public Set<String> zones() {
        return Set.of("");
    }

    @Override
    public String zoneOf(String domain) {
        return "";
    }

    @Override
    public Request.Builder request(String id, String zone, List<String> urls, Instant now) {
        String body = JsonObject.of("type", "links.purge", "data", JsonObject.of("urls", urls))
                .encode();
        return new Request.Builder()
                .url(url.toString())
                .header("webhook-id", id)
                .header("webhook-timestamp", String.valueOf(now.getEpochSecond()))
                .header("webhook-signature", signature(id, now, body))
                .post(OutboundHttp.body(body.getBytes(UTF_8)));
    }

    @Override
    public boolean accepted(PurgeReply reply) {
        return reply.status() / 100 == 2;
    }

    String signature(String id, Instant at, String body) {
        try {
            return new Webhook(secret).sign(id, at.getEpochSecond(), body);
        } catch (WebhookSigningException | EmptyWebhookSecretException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
