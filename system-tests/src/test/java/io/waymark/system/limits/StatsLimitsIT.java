package io.waymark.system.limits;

import static io.waymark.system.limits.Trying.MB;
import static io.waymark.system.limits.Trying.accepted;
import static io.waymark.system.limits.Trying.announce;
import static io.waymark.system.limits.Trying.firstAnswers;
import static io.waymark.system.limits.Trying.joined;
import static io.waymark.system.limits.Trying.newOperator;
import static io.waymark.system.limits.Trying.post;
import static io.waymark.system.limits.Trying.refused;
import static io.waymark.system.limits.Trying.statuses;
import static io.waymark.system.limits.Trying.stillAnswers;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.common.base.Strings;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("both")
@Tag("long")
class StatsLimitsIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final User OPERATOR = newOperator();
    private static final String LOGS = "/api/v1/stats/access-logs";

    @AfterEach
    void theServiceStillAnswers() {
        stillAnswers(WAYMARK, Service.ANALYTICS);
    }

    @Test
    void aSeriesHasTenThousandBuckets() {
        Instant to = Instant.parse("2026-01-01T00:00:00Z");
        IntFunction<Response> hours = count -> WAYMARK.as(OPERATOR)
                .get("/api/v1/stats/workspace?interval=hour&to=" + to + "&from=" + to.minus(Duration.ofHours(count)));

        assertThat(accepted(hours.apply(10_000)).getList("series")).hasSize(10_000);
        refused(hours.apply(200_000), 400, "10000");
    }

    @Test
    void aFilterHasALongest() {
        accepted(WAYMARK.as(OPERATOR).get("/api/v1/stats/workspace?referrer=" + "a".repeat(512)));
        refused(
                WAYMARK.as(OPERATOR).get("/api/v1/stats/workspace?referrer=" + "a".repeat(4_000)),
                400,
                "512 characters");
    }

    @Test
    void totalsAreReadForAHundredLinks() {
        IntFunction<Response> totals = count -> WAYMARK.as(OPERATOR)
                .body(Map.of("links", Collections.nCopies(count, Map.of("domain", "localhost", "code", "a"))))
                .post("/api/v1/stats/totals");

        assertThat(accepted(totals.apply(100)).getList("totals")).hasSize(100);
        refused(totals.apply(7_000), 422, "100 links");
    }

    @Test
    void aLogsLineHasALongestAndALongerOneIsSkipped() throws IOException {
        String code = WAYMARK.shorten(OPERATOR, "https://example.org/");
        String log = Strings.padEnd(visit(code, 0, ""), 65_536, ' ') + "\n" + "a".repeat(50 * MB) + "\n"
                + visit(code, 1, "");

        JsonNode report = accepted(count(log));

        assertThat(report.path("counted").asInt()).isEqualTo(2);
        assertThat(report.toString()).contains("65536 characters");
    }

    @Test
    void aLogOfMoreThanFourGigabytesIsRefusedBeforeItIsSent() {
        RawRequest log =
                announce(WAYMARK.service(Service.ANALYTICS), "POST " + LOGS, OPERATOR, "text/plain", 400L << 30);

        refused(log.answerAndClose(), 413, (4L << 30) + " at most");
    }

    @Test
    void aReplicaReadsTwoLogsOfAWorkspaceAtOnce() {
        byte[] line = visit("none", 0, "").getBytes(UTF_8);
        List<RawRequest> uploads = Stream.generate(() -> announce(
                        WAYMARK.service(Service.ANALYTICS), "POST " + LOGS, OPERATOR, "text/plain", line.length))
                .limit(20)
                .toList();

        firstAnswers(uploads, 18).forEach(answer -> refused(answer, 429, "2 for a workspace"));
        uploads.forEach(upload -> upload.send(List.of(line)));

        assertThat(statuses(uploads)).isEqualTo(Map.of(200, 2L, 429, 18L));
    }

    @Test
    void aBreakdownListsTwoHundredAndFiftyValues() throws IOException {
        String code = WAYMARK.shorten(OPERATOR, "https://example.org/");
        accepted(count(joined(1_000, "\n", i -> visit(code, i, "https://site" + i + ".example/"))));

        JsonPath stats = accepted(WAYMARK.as(OPERATOR).get("/api/v1/stats/links/localhost/" + code));

        assertThat(stats.getInt("clicks")).isEqualTo(1_000);
        assertThat(stats.getList("referrers")).hasSize(251);
        assertThat(stats.getString("referrers[-1].value")).isEqualTo("other");
    }

    /** Each is on one of the last ten days, so that no day has too many referrers to keep. */
    private static String visit(String code, int number, String referrer) {
        return JsonNodeFactory.instance
                .objectNode()
                .put(
                        "time",
                        Instant.now().minus(Duration.ofDays(1 + number % 10)).toString())
                .put("id", code + number)
                .put("address", "203.0.113.1")
                .put("host", "localhost")
                .put("uri", "/" + code)
                .put("status", 302)
                .put("userAgent", "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0")
                .put("referer", referrer)
                .toString();
    }

    private static RawRequest.Answer count(String log) {
        return post(WAYMARK.service(Service.ANALYTICS), LOGS, OPERATOR, "text/plain", log);
    }
}
