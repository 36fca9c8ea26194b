package io.waymark.stack.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GatewayTest {
    private final int port = Ports.free();
    private final List<Service> asked = new CopyOnWriteArrayList<>();
    private HttpServer origin;

    @BeforeEach
    void startAnOriginThatDescribesEachRequest() throws IOException {
        origin = HttpServer.create(new InetSocketAddress(Part.HOST, 0), 0);
        origin.createContext("/", exchange -> {
            long length = exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
            var headers = exchange.getRequestHeaders();
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody()
                    .write(String.join("|", headers.getFirst("Host"), headers.getFirst("X-Forwarded-For"), "" + length)
                            .getBytes(UTF_8));
            exchange.close();
        });
        origin.start();
    }

    @AfterEach
    void stopTheOrigin() {
        origin.stop(0);
    }

    @ParameterizedTest
    @CsvSource({
        "/api/v1/links, CREATE",
        "/api/v1/stats/links/a/b, ANALYTICS",
        "/api/v1/statsx, CREATE",
        "/api/v1/abuse/reports, ABUSE",
        "/api/v1/sunset, EXPORT",
        "/apiary, CONSOLE",
        "/, CONSOLE"
    })
    void pathChoosesTheService(String path, Service service) throws Exception {
        try (Gateway ignored = gateway(false)) {
            assertThat(send(request(path)).statusCode()).isEqualTo(200);
            assertThat(asked).containsExactly(service);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/internal/v1/x", "/api/../internal/v1/x", "//internal/v1/x", "/api/%2e%2e/%69nternal/v1/x"})
    void routesBetweenServicesAreNotReachable(String path) throws Exception {
        try (Gateway ignored = gateway(false)) {
            assertThat(send(request(path)).statusCode()).isEqualTo(404);
            assertThat(asked).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"false, 127.0.0.1", "true, '192.0.2.7, 127.0.0.1'"})
    void clientsClaimOfAnAddressIsKeptOnlyIfClientsAreProxies(boolean proxies, String expected) throws Exception {
        try (Gateway ignored = gateway(proxies)) {
            var upload = request("/api/v1/imports")
                    .header("X-Forwarded-For", "192.0.2.7")
                    .expectContinue(true)
                    .POST(HttpRequest.BodyPublishers.ofInputStream(
                            () -> new ByteArrayInputStream(new byte[5_000_000])));

            assertThat(send(upload).body()).isEqualTo("127.0.0.1:" + port + "|" + expected + "|5000000");
        }
    }

    @Test
    void stoppedServiceIsNamedInA503() throws Exception {
        try (Gateway ignored = new Gateway(port, service -> Ports.free(), false)) {
            var response = send(request("/api/v1/stats/x").POST(HttpRequest.BodyPublishers.ofString("{}")));

            assertThat(response.statusCode()).isEqualTo(503);
            assertThat(response.body()).contains("The analytics service is not answering.");
        }
    }

    private Gateway gateway(boolean clientsAreProxies) {
        return new Gateway(
                port,
                service -> {
                    asked.add(service);
                    return origin.getAddress().getPort();
                },
                clientsAreProxies);
    }

    private HttpRequest.Builder request(String path) {
        return Http.request("http://127.0.0.1:" + port + path);
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}
