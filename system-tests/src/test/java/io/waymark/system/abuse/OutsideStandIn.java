package io.waymark.system.abuse;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Programs;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** Gives set answers on loopback, over both http and https, and notes what it was asked. */
final class OutsideStandIn implements AutoCloseable {
    record Reply(int status, Map<String, String> headers, String body) {
        static Reply ok(String body) {
            return new Reply(200, Map.of(), body);
        }

        static Reply redirect(String location) {
            return new Reply(301, Map.of("Location", location), "");
        }
    }

    private static final String PASSWORD = "changeit";

    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final HttpServer plain = HttpServer.create(new InetSocketAddress(Part.HOST, 0), 0);
    private final HttpsServer secure = HttpsServer.create(new InetSocketAddress(Part.HOST, 0), 0);
    private final Path keys;

    OutsideStandIn(Path folder) throws IOException, GeneralSecurityException {
        keys = folder.resolve("keys.p12");
        Programs.run(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=test",
                "-ext",
                "SAN=IP:" + Part.HOST,
                "-keystore",
                keys.toString(),
                "-storepass",
                PASSWORD);
        KeyManagerFactory managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        managers.init(KeyStore.getInstance(keys.toFile(), PASSWORD.toCharArray()), PASSWORD.toCharArray());
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(managers.getKeyManagers(), null, null);
        secure.setHttpsConfigurator(new HttpsConfigurator(tls));
        plain.start();
        secure.start();
    }

    String http() {
        return "http://" + Part.HOST + ":" + plain.getAddress().getPort();
    }

    String https() {
        return "https://" + Part.HOST + ":" + secure.getAddress().getPort();
    }

    /** The JVM options that make a service trust the https side. */
    String[] trust() {
        return new String[] {"-Djavax.net.ssl.trustStore=" + keys, "-Djavax.net.ssl.trustStorePassword=" + PASSWORD};
    }

    /** Answers below this path. The function is given the request's target. */
    void serve(String path, Function<String, Reply> replies) {
        List.of(plain, secure).forEach(server -> server.createContext(path, exchange -> answer(exchange, replies)));
    }

    long requestsFor(String partOfTarget) {
        return requests.stream().filter(target -> target.contains(partOfTarget)).count();
    }

    private void answer(HttpExchange exchange, Function<String, Reply> replies) throws IOException {
        try (exchange) {
            String target = exchange.getRequestURI().toString();
            requests.add(target);
            Reply reply = replies.apply(target);
            reply.headers().forEach(exchange.getResponseHeaders()::add);
            exchange.sendResponseHeaders(reply.status(), 0);
            exchange.getResponseBody().write(reply.body().getBytes(UTF_8));
        }
    }

    @Override
    public void close() {
        plain.stop(0);
        secure.stop(0);
    }
}
