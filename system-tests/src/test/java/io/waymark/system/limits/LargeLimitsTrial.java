package io.waymark.system.limits;

import static io.waymark.system.limits.Trying.KB;
import static io.waymark.system.limits.Trying.MB;
import static io.waymark.system.limits.Trying.accepted;
import static io.waymark.system.limits.Trying.firstAnswers;
import static io.waymark.system.limits.Trying.holding;
import static io.waymark.system.limits.Trying.statuses;
import static io.waymark.system.limits.Trying.stillAnswers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.base.Strings;
import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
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

/** The limits that take minutes or gigabytes to reach. Its name keeps it out of every build: docs/limits.md has the command. */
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
                .start(Service.REDIRECT, Service.ABUSE);
    }

    @AfterAll
    static void remove() {
        waymark.close();
    }

    @AfterEach
    void everyServiceStillAnswers() {
        List.of(Service.CREATE, Service.REDIRECT, Service.ABUSE).forEach(service -> stillAnswers(waymark, service));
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
