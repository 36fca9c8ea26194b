package io.waymark.system.administration;

import static io.waymark.system.administration.Calls.WAYMARK;
import static io.waymark.system.administration.Calls.admin;
import static io.waymark.system.administration.Calls.expect;
import static io.waymark.system.administration.Calls.key;
import static io.waymark.system.administration.Calls.shorten;
import static io.waymark.system.administration.Calls.workspaceOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Lists;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.stack.installation.Database;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("both")
class AuditIT {
    private final User user = User.fresh();
    private final String mark = "mark" + Secrets.randomHex(6);

    @Test
    void eachChangeIsRecordedByNameWithNoDestinationAndABatchIsOneEvent() {
        JsonPath key = key(WAYMARK.as(user), "read", "create");
        String code = expect(
                        201,
                        shorten(WAYMARK.bearing(key.getString("key")), Map.of("url", "https://example.org/" + mark)))
                .getString("code");
        String link = "/api/v1/links/localhost/" + code;
        expect(403, WAYMARK.bearing(key.getString("key")).get("/api/v1/audit"));
        expect(204, WAYMARK.as(user).delete("/api/v1/keys/" + key.getString("id")));
        expect(
                200,
                WAYMARK.as(user)
                        .body(Map.of("url", "https://example.org/2" + mark, "title", mark))
                        .patch(link));
        expect(422, WAYMARK.as(user).body(Map.of("url", "no url")).patch(link));
        expect(200, WAYMARK.as(user).post(link + "/disable"));
        expect(200, WAYMARK.as(user).post(link + "/enable"));
        assertThat(expect(200, WAYMARK.as(user).get(link)).getString("createdByName"))
                .isEqualTo("API key mailer");
        expect(204, WAYMARK.as(user).delete(link));
        expect(
                200,
                WAYMARK.as(user)
                        .body(Map.of(
                                "campaign",
                                "send",
                                "links",
                                Collections.nCopies(50, Map.of("url", "https://example.org/"))))
                        .post("/api/v1/links/batch"));
        expect(
                201,
                WAYMARK.as(user)
                        .body(Map.of("name", mark.substring(4) + ".example"))
                        .post("/api/v1/domains"));

        Response record = WAYMARK.as(user).get("/api/v1/audit");

        assertThat(Lists.reverse(expect(200, record).getList("events.action")))
                .containsExactly(
                        "key.created",
                        "link.created",
                        "key.revoked",
                        "link.changed",
                        "link.disabled",
                        "link.enabled",
                        "link.deleted",
                        "links.created",
                        "domain.claimed");
        assertThat(record.asString()).doesNotContain(mark).contains("url, title", "50 links");
        assertThat(expect(200, WAYMARK.as(user).get("/api/v1/audit?subject=localhost/" + code))
                        .getList("events.actor"))
                .containsExactly(user.name(), user.name(), user.name(), user.name(), "API key mailer");
        assertThat(expect(200, admin().get("/api/v1/audit?all=true&actor=" + user.name()))
                        .getList("events"))
                .hasSize(8);
        assertThat(expect(200, WAYMARK.as(User.fresh()).get("/api/v1/audit?actor=" + user.name()))
                        .getList("events"))
                .isEmpty();
    }

    @Test
    void theStreamSkipsNoEventThatCommitsLate() throws SQLException {
        String workspace = workspaceOf(user);
        String cursor;
        try (Connection slow = WAYMARK.sql(Database.MAPPING).connect();
                Statement sql = slow.createStatement()) {
            slow.setAutoCommit(false);
            sql.execute("INSERT INTO audit_event (workspace, actor, actor_name, action, subject, detail) VALUES ('"
                    + workspace + "', 'a', 'a', 'late', '', '')");
            WAYMARK.shorten(user, "https://example.org/");
            JsonPath first = await().until(
                            () -> expect(200, WAYMARK.as(user).get("/api/v1/audit/stream")),
                            page -> !page.getList("events").isEmpty());
            assertThat(first.getList("events.action")).containsExactly("link.created");
            cursor = first.getString("nextCursor");
            slow.commit();
        }

        JsonPath second = expect(200, WAYMARK.as(user).get("/api/v1/audit/stream?cursor=" + cursor));
        assertThat(second.getList("events.action")).containsExactly("late");
        JsonPath third =
                expect(200, WAYMARK.as(user).get("/api/v1/audit/stream?cursor=" + second.getString("nextCursor")));
        assertThat(third.getList("events")).isEmpty();
        assertThat(third.getString("nextCursor")).isEqualTo(second.getString("nextCursor"));
    }

    @Test
    void aTakedownKeepsItsEvidenceThroughADeletionAndARestoreDropsIt() {
        String kept = WAYMARK.shorten(user, "https://" + mark + ".example/phish");
        String cleared = WAYMARK.shorten(user, "https://www." + mark + ".example/fine");
        WAYMARK.shorten(user, "https://not" + mark + ".example/");
        Map<String, String> sweep = Map.of("action", "disable", "host", mark + ".example", "reason", "Phishing");
        assertThat(expect(200, admin().get("/api/v1/abuse/links?host=" + mark + ".example"))
                        .getList("links.code"))
                .containsExactlyInAnyOrder(kept, cleared);
        assertThat(expect(200, admin().body(sweep).post("/api/v1/abuse/sweeps/dry-run"))
                        .getInt("changed"))
                .isEqualTo(2);
        WAYMARK.visitor().get("/" + kept).then().statusCode(302);

        expect(202, admin().body(sweep).post("/api/v1/abuse/sweeps"));
        await().until(() -> expect(
                                200,
                                admin().body(Map.of("action", "restore", "host", mark + ".example"))
                                        .post("/api/v1/abuse/sweeps/dry-run"))
                        .getInt("changed")
                == 2);
        expect(200, admin().body(Map.of()).post("/api/v1/abuse/links/localhost/" + cleared + "/restore"));
        Stream.of(kept, cleared)
                .forEach(code -> expect(204, WAYMARK.as(user).delete("/api/v1/links/localhost/" + code)));

        JsonPath found = expect(200, admin().get("/api/v1/abuse/links/localhost/" + kept));
        assertThat(found.getString("link.url")).isNull();
        assertThat(List.of(found.getString("evidence.url"), found.getString("createdBy")))
                .containsExactly("https://" + mark + ".example/phish", user.name());
        assertThat(expect(200, admin().get("/api/v1/abuse/links/localhost/" + cleared))
                        .getString("evidence"))
                .isNull();
        assertThat(expect(200, admin().get("/api/v1/abuse/audit?subject=localhost/" + kept))
                        .getList("events.actorName"))
                .containsExactly("admin");
        assertThat(expect(200, WAYMARK.as(user).get("/api/v1/audit?subject=localhost/" + kept))
                        .getList("events.action"))
                .contains("link.taken-down");
    }
}
