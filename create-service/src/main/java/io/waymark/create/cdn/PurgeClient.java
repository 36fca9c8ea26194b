package io.waymark.create.cdn;

import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Makes one purge call, within a deadline. It neither judges the reply nor retries. */
final class PurgeClient {
    private static final Duration DEADLINE = Duration.ofSeconds(5);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(DEADLINE)
            .build();

    CompletableFuture<PurgeReply> send(HttpRequest.Builder request) {
        return http.sendAsync(
                        request.header("Content-Type", "application/json")
                                .timeout(DEADLINE)
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                // The request's own timeout ends once the headers are in.
                .orTimeout(DEADLINE.toMillis(), TimeUnit.MILLISECONDS)
                .thenApply(response -> new PurgeReply(
                        response.statusCode(),
                        response.body(),
                        response.headers().firstValue("Retry-After").orElse(null)));
    }
}
