package io.waymark.system.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import io.waymark.stack.process.Wait;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Sends requests exactly as written, with any Host, over one connection to a port on loopback. */
final class Visitor implements AutoCloseable {
    private static final String FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";

    record Ask(String method, String host, String path, String language) {
        static Ask get(String path) {
            return new Ask("GET", "localhost", path, "en-US,en;q=0.5");
        }

        Ask on(String otherHost) {
            return new Ask(method, otherHost, path, language);
        }
    }

    /** {@code page} is its heading, and the address and date that it shows. */
    record Seen(int status, String location, String cacheControl, String page) {}

    private static final int ASKS_A_CONNECTION = 1_000;
    private static final Pattern SHOWN = Pattern.compile("<(h1|code|time)>(.*?)</\\1>");

    private final int port;
    private Socket socket;
    private BufferedInputStream in;

    private Visitor(int port) {
        this.port = port;
    }

    static Map<Ask, Seen> answers(int port, Collection<Ask> asks) {
        Map<Ask, Seen> answers = new ConcurrentHashMap<>();
        Wait.forEach(Lists.partition(List.copyOf(asks), ASKS_A_CONNECTION), share -> {
            try (Visitor visitor = new Visitor(port)) {
                for (Ask ask : share) {
                    answers.put(ask, visitor.ask(ask));
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        return answers;
    }

    static Seen get(int port, String path) {
        return answers(port, List.of(Ask.get(path))).get(Ask.get(path));
    }

    private Seen ask(Ask ask) throws IOException {
        if (socket == null || socket.isClosed()) {
            socket = new Socket(InetAddress.getLoopbackAddress(), port);
            socket.setSoTimeout(30_000);
            in = new BufferedInputStream(socket.getInputStream());
        }
        socket.getOutputStream()
                .write("%s %s HTTP/1.1\r\nHost: %s\r\nUser-Agent: %s\r\nAccept-Language: %s\r\n\r\n"
                        .formatted(ask.method(), ask.path(), ask.host(), FIREFOX, ask.language())
                        .getBytes(ISO_8859_1));
        int status = Integer.parseInt(line().split(" ")[1]);
        Map<String, String> headers = new HashMap<>();
        for (String line = line(); !line.isEmpty(); line = line()) {
            String[] header = line.split(": ?", 2);
            headers.merge(header[0].toLowerCase(Locale.ROOT), header[1], (first, second) -> first + ", " + second);
        }
        String body = ask.method().equals("HEAD") ? "" : body(headers);
        if ("close".equalsIgnoreCase(headers.get("connection"))) {
            socket.close();
        }
        String page = status / 100 == 3 || status == 405
                ? ""
                : SHOWN.matcher(body)
                        .results()
                        .map(shown -> unescape(shown.group(2)))
                        .collect(Collectors.joining("|"));
        return new Seen(status, headers.get("location"), headers.get("cache-control"), page);
    }

    /** The servers may differ in whether they escape these two, which mean nothing to HTML there. */
    private static String unescape(String html) {
        return html.replace("&#x3D;", "=").replace("&#x60;", "`");
    }

    private String body(Map<String, String> headers) throws IOException {
        if (!headers.containsKey("transfer-encoding")) {
            return new String(in.readNBytes(Integer.parseInt(headers.getOrDefault("content-length", "0"))), UTF_8);
        }
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        int size;
        do {
            size = Integer.parseInt(line(), 16);
            body.write(in.readNBytes(size));
            line();
        } while (size > 0);
        return body.toString(UTF_8);
    }

    private String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = in.read(); c != '\n'; c = in.read()) {
            if (c < 0) {
                throw new EOFException("The server closed the connection.");
            }
            line.append((char) c);
        }
        return line.toString().stripTrailing();
    }

    @Override
    public void close() throws IOException {
        if (socket != null) {
            socket.close();
        }
    }
}
