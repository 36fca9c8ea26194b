package io.waymark.system.limits;

import static io.waymark.system.limits.Trying.JSON;
import static io.waymark.system.limits.Trying.KB;
import static io.waymark.system.limits.Trying.MB;
import static io.waymark.system.limits.Trying.accepted;
import static io.waymark.system.limits.Trying.announce;
import static io.waymark.system.limits.Trying.head;
import static io.waymark.system.limits.Trying.newOperator;
import static io.waymark.system.limits.Trying.padded;
import static io.waymark.system.limits.Trying.post;
import static io.waymark.system.limits.Trying.refused;
import static io.waymark.system.limits.Trying.stillAnswers;
import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Part;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limits of every API route. */
@Tag("slow")
@Tag("both")
@Tag("long")
class RequestLimitsIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final User OPERATOR = newOperator();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CREATE    | POST /api/v1/keys                | application/json | 256   | {"name": "a", "scopes": ["read"]}
            CREATE    | POST /api/v1/links/batch         | application/json | 32768 | {"links": [{"url": "example.org"}]}
            CREATE    | POST /api/v1/restores/links      | application/json | 32768 | {"links": []}
            CREATE    | POST /api/v1/imports?dryRun=true | text/csv         | 65536 | url,code
            ANALYTICS | POST /api/v1/stats/totals        | application/json | 256   | {"links": []}
            ABUSE     | POST /api/v1/abuse/reports       | application/json | 256   | {"shortUrl": "http://localhost/none", "reason": "a"}
            ABUSE     | POST /api/v1/abuse/bounces       | message/rfc822   | 5120  | Subject: Undelivered
            EXPORT    | PUT /api/v1/sunset/dates         | application/json | 256   | {"dates": {}}
            """)
    void aBodyIsTakenUpToItsRoutesLimitAndRefusedPastItAnnouncedOrNot(
            Service service, String route, String type, long kilobytes, String start) {
        Part server = WAYMARK.service(service);
        long limit = kilobytes * KB;

        RawRequest.Answer fits = announce(server, route, OPERATOR, type, limit)
                .send(padded(start + "\n\n", limit))
                .answerAndClose();
        assertThat(fits.status()).as(fits.body()).isBetween(200, 299);

        refused(announce(server, route, OPERATOR, type, 100 * limit).answerAndClose(), 413, limit + " at most");

        RawRequest unannounced = head(server, route, OPERATOR, type, "Transfer-Encoding: chunked")
                .send(padded(Long.toHexString(10 * limit) + "\r\n" + start + "\n\n", 10 * limit));
        refused(unannounced.answerAndClose(), 413, limit + " at most");
        stillAnswers(WAYMARK, service);
        assertThat(WAYMARK.service(service).log()).doesNotContain("Request too large");
    }

    @Test
    void jsonNestsThirtyTwoLevelsDeep() throws IOException {
        accepted(nested(32));
        refused(nested(1_000_000), 400, "32 levels");
        stillAnswers(WAYMARK, Service.CREATE);
    }

    /** No field nests, but a batch is read past an item that does. */
    private static RawRequest.Answer nested(int levels) {
        String body = "{\"links\": " + "[".repeat(levels - 1) + "]".repeat(levels - 1) + "}";
        return post(WAYMARK.service(Service.CREATE), "/api/v1/links/batch", OPERATOR, JSON, body);
    }

    @ParameterizedTest
    @CsvSource({
        "CREATE, /api/v1/openapi, 4096, 20",
        "ANALYTICS, /api/v1/stats/openapi, 4096, 20",
        "ABUSE, /api/v1/abuse/openapi, 4096, 20",
        "EXPORT, /api/v1/exports/openapi, 4096, 20",
        "CONSOLE, /, 4096, 48",
        "REDIRECT, /robots.txt, 8192, 32"
    })
    void aRequestsLineAndHeadersHaveALimit(Service service, String path, int line, int headerKilobytes) {
        Part server = WAYMARK.service(service);
        BiFunction<Integer, Integer, Integer> status = (query, header) -> new RawRequest(
                        server, "GET " + path + "?q=" + "a".repeat(query), "Padding: " + "a".repeat(header))
                .answerAndClose()
                .status();

        assertThat(status.apply(line - 50, headerKilobytes * KB - 50)).isEqualTo(200);
        assertThat(status.apply(MB, 1)).isEqualTo(414);
        assertThat(status.apply(1, MB)).isEqualTo(431);
        stillAnswers(WAYMARK, service);
    }

    @ParameterizedTest
    @CsvSource({
        "CREATE, /api/v1/links?limit=, 1000, 400",
        "CREATE, /api/v1/campaigns?limit=, 1000, 400",
        "ANALYTICS, /api/v1/stats/top?limit=, 100, 400",
        "ANALYTICS, /api/v1/stats/campaigns/none/clicked?limit=, 1000, 400",
        "ABUSE, /api/v1/abuse/audit?limit=, 500, 422",
        "ABUSE, /api/v1/abuse/blocklist?limit=, 500, 422"
    })
    void aPageHasALargestSize(Service service, String path, int largest, int status) {
        accepted(WAYMARK.as(OPERATOR).get(path + largest));
        refused(WAYMARK.as(OPERATOR).get(path + 1_000_000_000), status, " " + largest);
        stillAnswers(WAYMARK, service);
    }
}
