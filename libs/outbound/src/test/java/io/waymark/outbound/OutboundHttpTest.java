package io.waymark.outbound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeoutException;
import okhttp3.Request;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class OutboundHttpTest {
    private final CountDownLatch finished = new CountDownLatch(1);
    private HttpServer server;

    @AfterEach
    void stop() {
        finished.countDown();
        server.stop(0);
    }

    private CompletableFuture<OutboundHttp.Reply> call(Duration deadline, HttpHandler handler) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", handler);
        server.start();
        return new OutboundHttp(deadline)
                .send(new Request.Builder()
                        .url("http://localhost:" + server.getAddress().getPort())
                        .build());
    }

    @Test
    void aRedirectIsNotFollowed() throws IOException {
        var reply = call(Duration.ofSeconds(30), exchange -> {
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            exchange.sendResponseHeaders(302, -1);
        });

        assertThat(reply.join().status()).isEqualTo(302);
    }

    @Test
    void aBodyThatStallsEndsAtTheDeadline() throws IOException {
        var reply = call(Duration.ofMillis(300), exchange -> {
            exchange.sendResponseHeaders(200, 100);
            exchange.getResponseBody().flush();
            Uninterruptibles.awaitUninterruptibly(finished);
        });

        assertThatThrownBy(reply::join).cause().isInstanceOfAny(TimeoutException.class, SocketTimeoutException.class);
    }

    @Test
    void anEndlessBodyIsRefused() throws IOException {
        var reply = call(Duration.ofSeconds(30), exchange -> {
            exchange.sendResponseHeaders(200, 0);
            while (finished.getCount() > 0) {
                exchange.getResponseBody().write(new byte[1 << 16]);
            }
        });

        assertThatThrownBy(reply::join).hasMessageContaining("larger than 16 MB");
    }
}
