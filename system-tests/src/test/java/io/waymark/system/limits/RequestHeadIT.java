package io.waymark.system.limits;

import static io.waymark.system.limits.Trying.KB;
import static io.waymark.system.limits.Trying.MB;
import static io.waymark.system.limits.Trying.padded;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Part;
import io.waymark.testkit.FormBrowser;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What is refused before any route says why, at the API port and at each service behind it. */
@Tag("slow")
@Tag("both")
class RequestHeadIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final int API_PORT = URI.create(WAYMARK.apiUrl()).getPort();

    @ParameterizedTest
    @EnumSource(names = {"CREATE", "ANALYTICS", "ABUSE", "EXPORT", "CONSOLE"})
    void aServiceNamesTheFaultInAHead(Service service) throws IOException {
        int port = WAYMARK.service(service).port();

        assertThat(exchange(port, "/?" + "a".repeat(5 * KB), "Host: a")).contains(" 414 ", "4096 bytes");
        assertThat(exchange(port, "/", "Host: a", "Cookie: " + "a".repeat(50 * KB)))
                .contains(" 431 ", "headers, with its cookies");
        assertThat(exchange(port, "/", "Host: a", "Host: b")).contains(" 400 ", "one valid Host");
        assertThat(exchange(port, "http://user@a/", "Host: a")).contains(" 400 ", "no user name");
        assertThat(exchange(port, "/")).contains(" 400 ", "one valid Host");
    }

    @ParameterizedTest
    @CsvSource({
        "5, 0, 414, Shorten the URL",
        "65, 0, 414, Shorten the URL",
        "0, 49, 431, headers",
        "0, 65, 431, headers"
    })
    void theApiPortNamesALimit(int lineKilobytes, int headerKilobytes, int status, String cause) throws IOException {
        String answer = exchange(
                API_PORT,
                "/api/v1/me?" + "a".repeat(lineKilobytes * KB),
                "Host: a",
                "Padding: " + "a".repeat(headerKilobytes * KB));

        assertThat(answer).contains(" " + status + " ", "application/problem+json", cause);
    }

    @Test
    void theApiPortTakesExactlyOneHost() throws IOException {
        assertThat(exchange(API_PORT, "/api/v1/me", "Host: a", "Host: b")).contains(" 400 ", "one valid Host");
        assertThat(exchange(API_PORT, "/api/v1/me")).contains(" 400 ", "one valid Host");
    }

    /** The console sends a browser that came by the short domain to its own address. */
    @Test
    void theHostOfAnAbsoluteTargetTakesThePlaceOfTheHeader() throws IOException {

        assertThat(exchange(API_PORT, "http://localhost/", "Host: 127.0.0.1")).startsWith("HTTP/1.1 302 ");
        assertThat(exchange(API_PORT, "http://127.0.0.1", "Host: localhost")).startsWith("HTTP/1.1 200 ");
        assertThat(exchange(
                        API_PORT,
                        "http://127.0.0.1/api/v1/links?limit=0",
                        "Host: other",
                        "Authorization: Bearer " + User.USER1.token()))
                .contains(" 400 ", "\"field\":\"limit\"");
    }

    @ParameterizedTest
    @CsvSource({"Transfer-Encoding: chunked, 70", "Content-Length: 100000000, 1"})
    void theConsoleSaysThatAnUploadIsTooLarge(String framing, int megabytes) {
        ServiceProcess console = WAYMARK.service(Service.CONSOLE);
        String start = Integer.toHexString(100 * MB)
                + "\r\n--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.csv\"\r\n\r\n";

        RawRequest.Answer answer = new RawRequest(
                        console,
                        "POST /sends",
                        "Cookie: " + FormBrowser.signedIn(WAYMARK, User.USER1).cookieHeader(),
                        "Sec-Fetch-Site: same-origin",
                        "X-Requested-With: JavaScript",
                        "Content-Type: multipart/form-data; boundary=b",
                        framing)
                .send(padded(start, (long) megabytes * MB))
                .answerAndClose();

        assertThat(answer.status()).isEqualTo(413);
        assertThat(answer.body()).contains("The upload is too large");
    }

    /** The whole answer to a GET. */
    private static String exchange(int port, String target, String... headers) throws IOException {
        StringBuilder head = new StringBuilder("GET " + target + " HTTP/1.1\r\nConnection: close\r\n");
        for (String header : headers) {
            head.append(header).append("\r\n");
        }
        try (Socket socket = new Socket(Part.HOST, port)) {
            socket.setSoTimeout(90_000);
            socket.getOutputStream().write((head + "\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
