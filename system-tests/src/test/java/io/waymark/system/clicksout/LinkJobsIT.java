package io.waymark.system.clicksout;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Database;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LinkJobsIT {
    private final Owner owner = Owner.fresh();
    private final Waymark waymark = owner.waymark();

    @Test
    void aTagIsMergedIntoAnotherOverSeveralSteps() {
        String link = "{'url': 'example.org', 'tags': ['a', 'Prnt', 'z']}";
        owner.post(200, "links/batch", "{'links': [" + String.join(",", Collections.nCopies(1_100, link)) + "]}");
        String both = owner.link("'tags': ['PRINT', 'prnt']");

        JsonPath job = owner.awaitJob(owner.post(202, "tags/prnt/rename", "{'to': 'print'}"));

        assertThat(Stream.of("total", "changed", "refused").map(job::getInt)).containsExactly(1_101, 1_101, 0);
        assertThat(owner.get("links?limit=2").getString("links.tags")).isEqualTo("[[print], [a, print, z]]");
        assertThat(owner.get("links/localhost/" + both).getInt("version")).isEqualTo(2);
        owner.post(409, "tags/prnt/rename", "{'to': 'print'}");
    }

    @Test
    void anEditReachesOnlyWhatMatchesAndLeavesALinkThatWasTakenDown() {
        List<String> codes = Stream.of("'tags': ['a'], 'title': 'T'", "'tags': ['a']", "'title': 'T'")
                .map(owner::link)
                .toList();
        waymark.as(User.ADMIN)
                .body(Map.of("reason", "Phishing"))
                .post("/api/v1/abuse/links/localhost/" + codes.get(1) + "/disable")
                .then()
                .statusCode(200);
        assertThat(Stream.of(
                                "{}",
                                "{'tags': ['A']}",
                                "{'status': 'disabled'}",
                                "{'status': 'expired'}",
                                "{'q': 'private'}")
                        .map(filter ->
                                owner.post(200, "link-jobs/count", filter).getInt("links")))
                .containsExactly(3, 2, 1, 0, 3);

        JsonPath job = owner.awaitJob(
                owner.post(
                        202,
                        "link-jobs",
                        "{'filter': {'tags': ['a']}, 'action': 'edit', 'set': {'url': 'example.org/new', 'title': null, 'password': 'open'}}"));

        assertThat(Stream.of("total", "changed", "refused").map(job::getInt)).containsExactly(2, 1, 1);
        assertThat(job.getString("detail")).contains(codes.get(1), "moderator");
        assertThat(owner.get("links").getList("links.title")).containsExactly("T", null, null);
        waymark.visitor()
                .formParam("password", "open")
                .post("/" + codes.get(0))
                .then()
                .header("Location", "https://example.org/new");
        assertThat(waymark.sql(Database.MAPPING)
                        .value("SELECT request FROM link_job WHERE workspace = ?", owner.workspace()))
                .isNull();
        assertThat(Stream.of("disable", "enable", "expire", "delete")
                        .map(action -> owner.awaitJob(
                                        owner.post(202, "link-jobs", "{'filter': {}, 'action': '" + action + "'}"))
                                .getInt("changed")))
                .containsExactly(3, 2, 2, 3);
    }

    @Test
    void aRequestThatCouldReachTooMuchOrChangeNothingIsRefused() {
        owner.link("");

        assertThat(Stream.of(
                                "'action': 'delete'",
                                "'filter': {'q': ' '}, 'action': 'delete'",
                                "'filter': {'tags': []}, 'action': 'delete'",
                                "'filter': {}, 'action': 'edit'",
                                "'filter': {}, 'action': 'edit', 'set': {'url': 'N/A'}")
                        .map(fields ->
                                owner.post(422, "link-jobs", "{" + fields + "}").getString("field")))
                .containsExactly("filter", "filter", "filter", "action", "url");
        assertThat(owner.call("POST", "link-jobs", "{'filter': {'tag': 'a'}, 'action': 'delete'}")
                        .statusCode())
                .isBetween(400, 422);
        assertThat(owner.get("link-jobs").getList("jobs")).isEmpty();
    }
}
