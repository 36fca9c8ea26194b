package io.waymark.system.abuse;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Serves a feed, and stands in for Web Risk's {@code uris:search} as its reference describes it. */
final class ThreatServer implements AutoCloseable {
    static final String KEY = "key-that-must-stay-secret";

    final Set<String> threats = ConcurrentHashMap.newKeySet();
    final Set<String> unanswerable = ConcurrentHashMap.newKeySet();
    final Set<String> refused = ConcurrentHashMap.newKeySet();
    volatile boolean feedHangs;
    volatile String feed = "";
    volatile int feedStatus = 200;

    private final HttpServer server;

    ThreatServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/feeds/" + KEY, request -> {
            if (!feedHangs) {
                answer(request, feedStatus, feed);
            }
        });
        server.createContext("/v1/uris:search", this::search);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private void search(HttpExchange request) throws IOException {
        String query = request.getRequestURI().getRawQuery();
        String uri = URLDecoder.decode(query.replaceFirst(".*?uri=([^&]*).*", "$1"), UTF_8);
        if (!query.contains("key=" + KEY) || !query.contains("threatTypes=") || refused.contains(uri)) {
            answer(request, 400, "{\"error\":{\"code\":400}}");
        } else if (unanswerable.contains(uri)) {
            // Left hanging, until the client gives up.
            request.getRequestBody().close();
        } else {
            answer(
                    request,
                    200,
                    threats.contains(uri)
                            ? "{\"threat\":{\"threatTypes\":[\"SOCIAL_ENGINEERING\"],\"expireTime\":\"2099-01-01T00:00:00Z\"}}"
                            : "{}");
        }
    }

    private static void answer(HttpExchange request, int status, String body) throws IOException {
        try (request) {
            request.sendResponseHeaders(status, 0);
            request.getResponseBody().write(body.getBytes(UTF_8));
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
