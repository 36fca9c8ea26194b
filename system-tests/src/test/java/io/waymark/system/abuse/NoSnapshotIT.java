package io.waymark.system.abuse;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each policy lets through while the redirect service can't read any snapshot. */
@Tag("slow")
@Tag("split")
@Tag("long")
class NoSnapshotIT {
    private static final List<String> LINKS =
            List.of("scanned", "unscanned-long-ago", "unscanned-good-record", "unscanned");

    private static Waymark waymark;

    @BeforeAll
    static void damageTheSnapshot() {
        waymark = Waymark.with(Map.of());
        waymark.service(Service.CREATE);
        LINKS.forEach(code -> waymark.as(User.USER1)
                .body(Map.of("url", "https://example.org/", "code", code))
                .post("/api/v1/links")
                .then()
                .statusCode(201));
        Sql mapping = waymark.sql(Database.MAPPING);
        mapping.update(
                "UPDATE link SET unscanned_since = now(), good_record = code LIKE '%good%' WHERE code LIKE 'unscanned%'");
        mapping.update("UPDATE link SET unscanned_since = now() - interval '2 days' WHERE code LIKE '%long-ago'");
        mapping.update("UPDATE blocklist_snapshot SET content = 'damaged', version = 1");
    }

    @AfterAll
    static void remove() {
        waymark.close();
    }

    @ParameterizedTest
    @CsvSource({
        "WAYMARK_POLICY_CREATORS, internal, 302 302 302 302",
        "WAYMARK_POLICY_CREATORS, registered, 302 302 302 503",
        "WAYMARK_POLICY_CREATORS, anonymous, 302 302 503 503",
        "WAYMARK_POLICY_FAIL_CLOSED, true, 503 503 503 503"
    })
    void thePolicyDecidesWhichLinksAreHeld(String setting, String value, String statuses) {
        try (ServiceProcess redirect = waymark.newReplica(Service.REDIRECT).with(setting, value)) {
            redirect.start();
            Desk.eventually(() -> assertThat(LINKS.stream()
                            .map(code -> String.valueOf(
                                    Waymark.visitor(redirect).get("/" + code).statusCode()))
                            .collect(Collectors.joining(" ")))
                    .isEqualTo(statuses));
        }
    }
}
