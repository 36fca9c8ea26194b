package io.waymark.create.link.publishing.cdn;

import io.waymark.outbound.OutboundHttp;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import okhttp3.Request;

/** Makes one purge call, within a deadline. It neither judges the reply nor retries. */
final class PurgeClient {
    private final OutboundHttp http = new OutboundHttp(Duration.ofSeconds(5));

    CompletableFuture<PurgeReply> send(Request.Builder request) {
        return http.send(request.header("Content-Type", "application/json").build())
                .thenApply(reply -> new PurgeReply(
                        reply.status(), reply.body(), reply.headers().get("Retry-After")));
    }
}
