package io.waymark.platform.http;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ResponsesTest {
    private final Vertx vertx = Vertx.vertx();

    @AfterEach
    void stop() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }

    @ParameterizedTest
    @EnumSource(HttpClient.Version.class)
    @Timeout(60)
    void aClientThatIsBehindSeesThatTheBodyBrokeOff(HttpClient.Version version) throws Exception {
        CompletableFuture<HttpServerRequest> answering = new CompletableFuture<>();
        HttpServer server = vertx.createHttpServer()
                .requestHandler(request -> {
                    // More than the sockets' buffers hold.
                    request.response().setChunked(true).write(Buffer.buffer(new byte[32 << 20]));
                    answering.complete(request);
                })
                .listen(0, "127.0.0.1")
                .toCompletionStage()
                .toCompletableFuture()
                .get();
        HttpRequest get = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.actualPort()))
                .version(version)
                .build();

        try (InputStream body = HttpClient.newHttpClient()
                .send(get, HttpResponse.BodyHandlers.ofInputStream())
                .body()) {
            Responses.abort(answering.get());
            answering.get().response().end();

            assertThatThrownBy(() -> body.transferTo(OutputStream.nullOutputStream()))
                    .isInstanceOf(IOException.class);
        }
    }
}
