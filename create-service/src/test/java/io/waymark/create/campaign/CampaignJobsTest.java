package io.waymark.create.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.waymark.create.OnPostgres;
import io.waymark.testkit.Sql;
import java.time.Duration;
import java.util.Base64;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(OnPostgres.class)
class CampaignJobsTest {
    Sql mapping;

    @Test
    void aJobThatTheFirstReleaseLeftRunningIsFinished() {
        OnPostgres.as(mapping, "user:b")
                .body(Map.of("campaign", "sms", "links", Collections.nCopies(3, Map.of("url", "https://example.com/"))))
                .post("/api/v1/links/batch")
                .then()
                .statusCode(200);

        mapping.update(
                """
                INSERT INTO campaign_job (workspace, campaign, action, asked_by, total, next_page, lease_until)
                VALUES ('user:b', 'sms', 'disable', 'b', 3, ?, now() - interval '1 minute')""",
                Base64.getUrlEncoder()
                        .withoutPadding()
                        .encodeToString("2999-01-01T00:00:00Z localhost a".getBytes(UTF_8)));

        await().atMost(Duration.ofSeconds(30))
                .until(() -> mapping.value("SELECT state FROM campaign_job WHERE workspace = 'user:b'")
                        .equals("done"));
        assertThat(mapping.number("SELECT count(*) FROM link WHERE campaign = 'sms' AND status = 'disabled'"))
                .isEqualTo(3);
    }
}
