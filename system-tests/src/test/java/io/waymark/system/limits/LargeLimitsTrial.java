package io.waymark.system.limits;

import static io.waymark.system.limits.Trying.KB;
import static io.waymark.system.limits.Trying.MB;
import static io.waymark.system.limits.Trying.accepted;
import static io.waymark.system.limits.Trying.firstAnswers;
import static io.waymark.system.limits.Trying.holding;
import static io.waymark.system.limits.Trying.statuses;
import static io.waymark.system.limits.Trying.stillAnswers;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.base.Strings;
import com.google.common.io.Closer;
import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Part;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** The limits that take gigabytes or crowds to reach. Its name keeps it out of every build: docs/limits.md has the command. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class LargeLimitsTrial {
    @TempDir
    static Path folder;

    private static Waymark waymark;
    private static Path feed;

    @BeforeAll
    static void install() throws IOException {
        feed = Files.writeString(folder.resolve("feed.txt"), "first.example\n");
        waymark = Waymark.with(Map.of(
                        "WAYMARK_FEEDS_LARGE_SOURCE", feed.toString(),
                        "WAYMARK_FEEDS_LARGE_FORMAT", "domains",
                        "WAYMARK_REDIRECT_EVENT_LOOPS", "1",
                        "WAYMARK_LOOKUP_MOST_WAITING", "10",
                        "WAYMARK_LOOKUP_DATABASE_DEADLINE", "10s"))
                .start(Service.REDIRECT, Service.ANALYTICS, Service.ABUSE);
    }

    @AfterAll
    static void remove() {
        waymark.close();
    }

    @AfterEach
    void everyServiceStillAnswers() {
        List.of(Service.CREATE, Service.REDIRECT, Service.ANALYTICS, Service.ABUSE)
                .forEach(service -> stillAnswers(waymark, service));
    }

    @Test
    @Order(1)
    void lookupsPastTheLimitAreNotKeptWaiting() throws SQLException {
        List<RawRequest> visits;
        try (Connection slowTable = holding(waymark.sql(Database.MAPPING), "LOCK TABLE link")) {
            visits = IntStream.range(0, 90)
                    .mapToObj(i -> new RawRequest(waymark.service(Service.REDIRECT), "GET /unknown" + i))
                    .toList();
            firstAnswers(visits, 80);
        }
        assertThat(statuses(visits)).isEqualTo(Map.of(404, 10L, 503, 80L));
    }

    @Test
    void aLogOfFourGigabytesIsStreamed() throws IOException {
        String visit =
                "{\"time\": \"" + Instant.now() + "\", \"host\": \"localhost\", \"uri\": \"/a\", \"status\": 404}";
        byte[] line = (Strings.padEnd(visit, 32 * KB - 1, ' ') + "\n").getBytes(UTF_8);

        RawRequest.Answer report = Trying.announce(
                        waymark.service(Service.ANALYTICS),
                        "POST /api/v1/stats/access-logs",
                        User.ADMIN,
                        "text/plain",
                        4L << 30)
                .send(Collections.nCopies(128 * KB, line))
                .answerAndClose();

        assertThat(accepted(report).path("notRedirects").asInt()).isEqualTo(128 * KB);
    }

    @Test
    void nineteenThousandVisitorsAreConnectedAtOnce() throws IOException {
        String code = waymark.shorten(User.ADMIN, "https://example.org/crowd");
        try (Closer closer = Closer.create()) {
            for (int i = 0; i < 19_000; i++) {
                Socket visitor = closer.register(connect());
                assertThat(visit(visitor, code, "203.0.113.7")).isEqualTo(302);
            }
            assertThat(waymark.service(Service.REDIRECT).metric("process_files_open_files"))
                    .isGreaterThan(19_000);
        }
    }

    @Test
    void onlyFiftyThousandSourcesAreWatchedForScanning() throws IOException {
        missFrom(0, 60_000);
        double whenFull = waymark.service(Service.REDIRECT).liveHeapMegabytes();
        missFrom(60_000, 500_000);

        assertThat(waymark.service(Service.REDIRECT).liveHeapMegabytes()).isLessThan(whenFull + 5);
    }

    private static void missFrom(int firstSource, int lastSource) throws IOException {
        try (Socket proxy = connect()) {
            for (int source = firstSource; source < lastSource; source++) {
                String address = "2001:db8:%x:%x::1".formatted(source >> 16, source & 0xFFFF);
                assertThat(visit(proxy, "nothing", address)).isEqualTo(404);
            }
        }
    }

    private static Socket connect() throws IOException {
        return new Socket(Part.HOST, waymark.service(Service.REDIRECT).port());
    }

    /** A HEAD, so that the answer ends with its headers and the connection can be used again. */
    private static int visit(Socket connection, String code, String address) throws IOException {
        String request = "HEAD /" + code + " HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: " + address + "\r\n\r\n";
        connection.getOutputStream().write(request.getBytes(UTF_8));
        List<String> head = new BufferedReader(new InputStreamReader(connection.getInputStream(), UTF_8))
                .lines()
                .takeWhile(line -> !line.isEmpty())
                .toList();
        return Integer.parseInt(head.get(0).substring(9, 12));
    }

    @Test
    void aFeedHasFiveMillionEntriesAnd512Megabytes() throws IOException {
        IntFunction<String> entry = i -> Strings.padEnd("site" + i + ".example #", 106, '-');
        JsonPath largest = refresh(5_000_000, entry);
        assertThat(Files.size(feed)).isBetween(510L * MB, 512L * MB);
        assertThat(largest.getString("fault")).isNull();
        assertThat(largest.getInt("entries")).isEqualTo(5_000_000);
        await().untilAsserted(() -> waymark.as(User.ADMIN)
                .body(Map.of("url", "https://site4999999.example/"))
                .post("/api/v1/links")
                .then()
                .statusCode(422));

        assertThat(refresh(15_000_000, i -> "s" + i + ".example").getString("fault"))
                .contains("5,000,000 entries");
        String comment = "#".repeat(100 * KB);
        assertThat(refresh(15_000, i -> comment).getString("fault")).contains("512 MB");
    }

    private static JsonPath refresh(int lines, IntFunction<String> line) throws IOException {
        try (Writer out = Files.newBufferedWriter(feed)) {
            for (int i = 0; i < lines; i++) {
                out.write(line.apply(i) + "\n");
            }
        }
        return accepted(waymark.as(User.ADMIN).post("/api/v1/abuse/feeds/large/refresh"));
    }
}
