package io.waymark.stack.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import io.waymark.stack.process.Part;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.ToIntFunction;

/** A webhook's receiver on loopback, for tests, the drill and the benchmark. */
public final class Receiver implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The names of its headers are in lower case. */
    public record Received(Map<String, List<String>> headers, String body, JsonNode json) {
        public String id() {
            return requireNonNull(headers.get("webhook-id")).get(0);
        }

        public String type() {
            return json.required("type").asText();
        }
    }

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    /** @param handler gives the status to answer with */
    public Receiver(ToIntFunction<Received> handler) {
        try {
            server = HttpServer.create(new InetSocketAddress(Part.HOST, 0), 0);
        } catch (IOException noPort) {
            throw new UncheckedIOException(noPort);
        }
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            try (exchange) {
                String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
                Map<String, List<String>> headers = new HashMap<>();
                exchange.getRequestHeaders()
                        .forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values));
                // Of use only with a status of 3xx, which no sender may follow.
                exchange.getResponseHeaders().add("Location", url() + "/elsewhere");
                exchange.sendResponseHeaders(handler.applyAsInt(new Received(headers, body, JSON.readTree(body))), -1);
            }
        });
        server.start();
    }

    public String url() {
        return "http://" + Part.HOST + ":" + server.getAddress().getPort() + "/hook";
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
