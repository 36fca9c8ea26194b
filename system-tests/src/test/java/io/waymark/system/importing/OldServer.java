package io.waymark.system.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.waymark.stack.process.Part;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stands in for another shortener: it gives the JSON or the redirect that a test has set for a path, and 404 otherwise. */
final class OldServer implements AutoCloseable {
    final Map<String, String> json = new ConcurrentHashMap<>();
    final Map<String, String> redirects = new ConcurrentHashMap<>();
    final List<String> asked = new CopyOnWriteArrayList<>();
    private final HttpServer server = HttpServer.create(new InetSocketAddress(Part.HOST, 0), 0);

    OldServer() throws IOException {
        server.createContext("/", this::answer);
        server.start();
    }

    String url() {
        return "http://" + Part.HOST + ":" + server.getAddress().getPort();
    }

    /** Shlink's pages, with one for each of these lists. Single quotes stand for double ones. */
    void pages(String path, String name, String... pages) {
        for (int page = 1; page <= pages.length; page++) {
            json.put(
                    path + "#" + page,
                    "{'%s': {'data': [%s], 'pagination': {'currentPage': %d, 'pagesCount': %d}}}"
                            .formatted(name, pages[page - 1], page, pages.length));
        }
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            asked.add(path);
            Matcher page = Pattern.compile("\\bpage=(\\d+)")
                    .matcher(String.valueOf(exchange.getRequestURI().getQuery()));
            String body = json.get(page.find() ? path + "#" + page.group(1) : path);
            if (redirects.containsKey(path)) {
                exchange.getResponseHeaders().add("Location", redirects.get(path));
                exchange.sendResponseHeaders(301, -1);
            } else if (body == null
                    || !"secret".equals(exchange.getRequestHeaders().getFirst("X-Api-Key"))) {
                exchange.sendResponseHeaders(body == null ? 404 : 401, -1);
            } else {
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write(body.replace('\'', '"').getBytes(UTF_8));
            }
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
