package io.waymark.console.api;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ApiCallTest {
    @Test
    @Timeout(60)
    void anAnswerThatStallsAfterItsHeadersEndsAtTheDeadline() throws IOException {
        HttpServer frozen = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        frozen.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, 100);
            exchange.getResponseBody().write('{');
            exchange.getResponseBody().flush();
        });
        frozen.start();
        try {
            URI route = URI.create("http://127.0.0.1:" + frozen.getAddress().getPort() + "/");
            ApiCall call = new ApiCall(HttpClient.newHttpClient(), new ObjectMapper(), route, Duration.ofSeconds(1));

            assertThatThrownBy(call::get).isInstanceOf(ApiProblem.class).hasMessageContaining("not answering");
        } finally {
            frozen.stop(0);
        }
    }
}
