package io.waymark.system.stats;

import static io.waymark.system.stats.TestLink.DAY;
import static io.waymark.system.stats.TestLink.FIREFOX;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class AccessLogIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final User OWNER = User.fresh("waymark-unlimited");

    private final TestLink link = TestLink.of(WAYMARK, OWNER);

    @Test
    void onlyRedirectsThatNeverReachedUsCountAndOnlyOnce() throws IOException {
        String line = line(DAY);
        String file = String.join(
                "\r\n",
                line,
                line,
                "{\"time\":",
                "",
                line.replace(FIREFOX, "curl/8"),
                line.replace("\"upstream\":\"\"", "\"upstream\":\"10.0.0.1:8080\""),
                line.replace(":302,", ":404,"),
                line.replace(link.code(), "nobody-made-this"),
                line(DAY.minus(Duration.ofDays(60))));

        JsonPath report = upload("", file.getBytes(UTF_8))
                .then()
                .statusCode(200)
                .extract()
                .jsonPath();

        assertThat(report.<String, Object>getMap(""))
                .containsAllEntriesOf(Map.of(
                        "lines",
                        9,
                        "counted",
                        3,
                        "reachedUs",
                        1,
                        "notRedirects",
                        1,
                        "unknownLinks",
                        1,
                        "tooOld",
                        1,
                        "unreadable",
                        1));
        assertThat(report.getList("errors.line")).containsExactly(3);
        assertThat(TestLink.shares(link.stats(""), "countries")).containsExactly("DE=2");

        JsonPath grown =
                upload("", gzip(file + "\n" + line(DAY.plusSeconds(1)))).jsonPath();
        assertThat(List.of(grown.getInt("counted"), grown.getInt("duplicates"))).containsExactly(1, 3);
        link.awaitCounts(3, 1);
    }

    @Test
    void aCdnsMissesCountOnlyInFrontOfAnArchive() {
        String start = LocalDate.ofInstant(DAY, ZoneOffset.UTC) + "\t12:00:00\tGET\t/" + link.code() + "\t302\t"
                + FIREFOX.replace(" ", "%20");
        byte[] file =
                ("#Fields: date time cs-method cs-uri-stem sc-status cs(User-Agent) x-edge-result-type x-edge-request-id\n"
                                + start + "\tHit\t" + UUID.randomUUID() + "\n" + start + "\tMiss\t" + UUID.randomUUID()
                                + "\n")
                        .getBytes(UTF_8);

        assertThat(upload("?format=cloudfront", file).jsonPath().getString("errors[0].detail"))
                .contains("domain parameter");
        upload("?format=cloudfront&domain=localhost", file).then().statusCode(200);
        assertThat(link.stats("").getInt("clicks")).isOne();
        upload("?format=cloudfront&domain=localhost&origin=archive", file)
                .then()
                .statusCode(200);
        assertThat(link.stats("").getInt("clicks")).isEqualTo(2);
    }

    @Test
    void aFileCutShortIsRefusedAndCanBeSentAgain() throws IOException {
        byte[] file = gzip(IntStream.range(0, 7_000)
                .mapToObj(i -> line(DAY.plusSeconds(i * 30L)))
                .collect(Collectors.joining("\n")));

        assertThat(upload("", Arrays.copyOf(file, file.length - 20))
                        .then()
                        .statusCode(422)
                        .extract()
                        .<String>path("detail"))
                .contains("cut short");
        upload("", file).then().statusCode(200);

        assertThat(link.stats("").getInt("clicks")).isEqualTo(7_000);
    }

    @Test
    void aFileOfAnotherFormatAndAnOrdinaryUserAreRefused() {
        assertThat(upload("?format=s3", line(DAY).getBytes(UTF_8))
                        .then()
                        .statusCode(422)
                        .extract()
                        .<String>path("detail"))
                .contains("Line 1");
        WAYMARK.as(OWNER)
                .body(line(DAY))
                .post("/api/v1/stats/access-logs")
                .then()
                .statusCode(403);
    }

    private String line(Instant at) {
        return """
                {"time":"%s","address":"203.0.113.7","host":"localhost:8080","uri":"/%s?x=1","status":302,\
                "userAgent":"%s","country":"DE","upstream":""}""".formatted(at, link.code(), FIREFOX);
    }

    private static Response upload(String query, byte[] file) {
        return WAYMARK.as(User.ADMIN)
                .contentType("application/octet-stream")
                .body(file)
                .post("/api/v1/stats/access-logs" + query);
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
