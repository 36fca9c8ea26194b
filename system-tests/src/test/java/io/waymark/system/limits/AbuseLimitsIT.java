package io.waymark.system.limits;

import static io.waymark.system.limits.Trying.JSON;
import static io.waymark.system.limits.Trying.accepted;
import static io.waymark.system.limits.Trying.newOperator;
import static io.waymark.system.limits.Trying.post;
import static io.waymark.system.limits.Trying.refused;
import static io.waymark.system.limits.Trying.stillAnswers;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("both")
class AbuseLimitsIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final User MODERATOR = newOperator();

    @AfterEach
    void theServiceStillAnswers() {
        stillAnswers(WAYMARK, Service.ABUSE);
    }

    @Test
    void aReasonHasTwoThousandCharacters() {
        IntFunction<Response> report = length -> WAYMARK.anonymous()
                .header("X-Forwarded-For", "198.51.100.201")
                .body(Map.of("shortUrl", WAYMARK.shortUrl() + "/none", "reason", "r".repeat(length)))
                .post("/api/v1/abuse/reports");

        accepted(report.apply(2_000));
        refused(report.apply(200_000), 422, "2000 characters");
    }

    @Test
    void aBounceHasAHundredPartsSideBySideOrNested() throws IOException {
        IntFunction<String> sideBySide = parts ->
                "Content-Type: multipart/mixed; boundary=b\n\n" + "--b\n\ntext\n".repeat(parts - 1) + "--b--\n";
        IntFunction<String> nested = parts -> "Content-Type: message/rfc822\n\n".repeat(parts - 1) + "\ntext\n";

        for (IntFunction<String> mail : List.of(sideBySide, nested)) {
            accepted(bounce(mail.apply(100)));
            refused(bounce(mail.apply(100_000)), 422, "100 parts");
        }
    }

    @Test
    @Tag("slow")
    @Tag("long")
    void aCaseCountsAThousandSourcesAndShowsTwenty() {
        String code = WAYMARK.shorten(MODERATOR, "https://example.org/");
        byte[] report = ("{\"shortUrl\": \"http://localhost/" + code + "\", \"reason\": \"Spam\"}").getBytes(UTF_8);
        for (int source = 0; source < 1_200; source++) {
            RawRequest request = new RawRequest(
                    WAYMARK.service(Service.ABUSE),
                    "POST /api/v1/abuse/reports",
                    "X-Forwarded-For: 2001:db8:11:" + source + "::1",
                    "Content-Type: " + JSON,
                    "Content-Length: " + report.length);
            assertThat(request.send(List.of(report)).answerAndClose().status()).isEqualTo(202);
        }

        JsonPath found = accepted(WAYMARK.as(MODERATOR).get("/api/v1/abuse/queue?limit=500"))
                .setRootPath("cases.find { it.link.code == '" + code + "' }");

        assertThat(found.getInt("sources")).isEqualTo(1_000);
        assertThat(found.getList("reports")).hasSize(20);
        WAYMARK.as(MODERATOR).body(Map.of()).post("/api/v1/abuse/links/localhost/" + code + "/dismiss");
    }

    private static RawRequest.Answer bounce(String mail) {
        return post(WAYMARK.service(Service.ABUSE), "/api/v1/abuse/bounces", MODERATOR, "message/rfc822", mail);
    }
}
