package io.waymark.system.limits;

import static io.waymark.system.limits.Trying.JSON;
import static io.waymark.system.limits.Trying.KB;
import static io.waymark.system.limits.Trying.MB;
import static io.waymark.system.limits.Trying.accepted;
import static io.waymark.system.limits.Trying.joined;
import static io.waymark.system.limits.Trying.newOperator;
import static io.waymark.system.limits.Trying.post;
import static io.waymark.system.limits.Trying.refused;
import static io.waymark.system.limits.Trying.stillAnswers;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("long")
class ImportLimitsIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final User OPERATOR = newOperator();

    private final String code = "i" + Secrets.randomHex(5) + "-";

    @AfterEach
    void theServiceStillAnswers() {
        stillAnswers(WAYMARK, Service.CREATE);
    }

    @Test
    @Tag("long")
    void aRequestHasAHundredThousandRowsAndTwiceAsManyLinks() throws IOException {
        IntFunction<String> twoLinks = i -> "example.org," + code + i + "," + code + i + "b";

        assertThat(imported("url,code,customLinks\n" + joined(100_000, "\n", twoLinks)))
                .isEqualTo(200_000);
        refused(preview("url,code\n" + "a.example,b\n".repeat(2_000_000)), 413, "100000 rows");
        refused(
                preview("url,code,customLinks\n" + ("a.example,a," + "b|".repeat(20_000) + "\n").repeat(200)),
                413,
                "200000 links");
    }

    @Test
    void aRequestNamesAThousandDomains() throws IOException {
        String file = "url,code,domain\n" + joined(5_000, "\n", i -> "example.org,a," + code + i + ".example");

        List<String> reasons = accepted(preview(file)).findValuesAsText("detail");

        assertThat(reasons.subList(0, 1_000)).noneMatch(reason -> reason.contains("1,000 domains"));
        assertThat(reasons.subList(1_000, 5_000)).allMatch(reason -> reason.contains("1,000 domains"));
    }

    @Test
    void aRowHasALargestSize() throws IOException {
        String start = "url,code,remark\nexample.org," + code + "a,";

        assertThat(imported(start + "r".repeat(240 * KB))).isOne();
        refused(preview(start + "r".repeat(30 * MB)), 422, "256 KB");
    }

    @Test
    void theHeaderIsInTheFirstFiftyLines() throws IOException {
        String table = "url,code\nexample.org," + code + "a";

        assertThat(imported("A title\n".repeat(49) + table)).isOne();
        refused(preview("A title\n".repeat(100_000) + table), 422, "50 lines");
    }

    @Test
    void anImportedCodeHasALongest() throws IOException {
        JsonNode report = accepted(preview(
                "url,code\nexample.org," + Strings.padEnd(code, 255, 'a') + "\nexample.org," + "a".repeat(100_000)));

        assertThat(report.path("imported").asInt()).isOne();
        assertThat(report.at("/failed/0/detail").asText()).contains("255 characters");
    }

    @Test
    void aRestoreRequestHasTwoThousandRows() throws IOException {
        String rows = joined(2_000, ",", i -> """
                {"domain": "localhost", "code": "%s", "status": "active", "url": "https://example.org/", "version": 1,
                 "workspace": "group:restored", "createdAt": "2020-01-01T00:00:00Z", "updatedAt": "2020-01-01T00:00:00Z"}
                """.formatted(code + i));

        assertThat(accepted(restore(rows)).path("restored").asInt()).isEqualTo(2_000);
        refused(restore("{},".repeat(10_000_000) + "{}"), 422, "2000 rows");
    }

    private static int imported(String file) throws IOException {
        return accepted(preview(file)).path("imported").asInt();
    }

    private static RawRequest.Answer preview(String file) {
        return post(WAYMARK.service(Service.CREATE), "/api/v1/imports?dryRun=true", OPERATOR, "text/csv", file);
    }

    private static RawRequest.Answer restore(String rows) {
        return post(
                WAYMARK.service(Service.CREATE),
                "/api/v1/restores/links",
                OPERATOR,
                JSON,
                "{\"links\": [" + rows + "]}");
    }
}
