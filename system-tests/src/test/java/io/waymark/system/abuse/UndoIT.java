package io.waymark.system.abuse;

import static io.waymark.system.abuse.Desk.eventually;
import static io.waymark.system.abuse.Desk.newHost;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Database;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lifting one block leaves alone what was blocked for another reason. */
@Tag("slow")
@Tag("both")
class UndoIT {
    private final Waymark waymark = Waymark.shared();
    private final Desk desk = new Desk(waymark);
    private final Sql mapping = waymark.sql(Database.MAPPING);
    private final User owner = User.fresh();
    private final String host = newHost();
    private final Map<String, String> byHost = Map.of("host", host);
    private final Map<String, String> byAccount = Map.of("workspace", "user:" + owner.subject());

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void restoringAnAccountOrAHostReturnsOnlyWhatItsTakedownBlocked(boolean account) {
        String phishing = link("phishing");
        String listed = link("listed");
        String paused = link("paused");
        String first = link("first");
        String second = link("second");
        desk.decide("disable", phishing);
        desk.post("/blocklist", Map.of("pattern", host + "/listed"), 201);
        desk.awaitStatus(owner, listed, "disabled");
        own(paused, "disable", 200);

        sweep("disable", account ? byAccount : byHost);
        int returned = sweep("restore", account ? byAccount : byHost);

        assertThat(states(phishing, listed, paused, first, second))
                .containsExactly("moderator", "moderator", "owner", "active", "active");
        assertThat(returned).isEqualTo(3);
        assertThat(desk.link(owner, phishing).getString("disabledReason")).isEqualTo("Phishing");
        desk.awaitVisit(first, 302);
        desk.post("/blocklist", Map.of("pattern", host + "/first"), 201);
        desk.awaitStatus(owner, first, "disabled");
        desk.awaitVisit(first, 403);
        desk.awaitVisit(second, 302);
    }

    @Test
    void aLinkUnderSeveralTakedownsStaysDownUntilAllAreLifted() {
        String code = link("page");
        sweep("disable", byHost);
        sweep("disable", byAccount);
        desk.decide("disable", code);
        own(code, "disable", 200);
        waymark.as(owner)
                .body(Map.of("domain", "localhost", "code", code, "message", "It is clean."))
                .post("/api/v1/abuse/appeals")
                .then()
                .statusCode(202);

        assertThat(desk.decide("restore", code).getString("disabledReason")).isEqualTo("Spam");
        sweep("restore", byAccount);
        own(code, "enable", 403);
        assertThat(desk.caseOf(code)).containsEntry("appealed", true);

        sweep("restore", byHost);
        assertThat(states(code)).containsExactly("owner");
        assertThat(desk.caseOf(code)).isNull();
        own(code, "enable", 200);
        desk.awaitVisit(code, 302);
    }

    @Test
    void whatIsListedDuringATakedownStaysDownUntilItIsDelistedAndAskedFor() {
        String delisted = link("delisted");
        String listed = link("listed");
        sweep("disable", byHost);
        desk.post("/blocklist", Map.of("pattern", host + "/listed"), 201);
        long entry = desk.post("/blocklist", Map.of("pattern", host + "/delisted"), 201)
                .getLong("id");
        for (String code : List.of(delisted, listed)) {
            eventually(() -> assertThat(desk.link(owner, code).getString("disabledReason"))
                    .contains("blocklist"));
        }
        waymark.as(User.ADMIN).delete("/api/v1/abuse/blocklist/" + entry).then().statusCode(204);
        desk.awaitRescan();

        assertThat(sweep("restore", byHost)).isZero();
        assertThat(sweep("restore", Map.of("host", host, "includeListed", true)))
                .isOne();
        assertThat(states(delisted, listed)).containsExactly("active", "moderator");
    }

    @Test
    void enablingACampaignLeavesOffWhatWasDisabledByItself() {
        List<String> codes = List.of("before", "during", "taken-down", "other").stream()
                .map(path -> waymark.shorten(owner, "https://" + host + "/" + path, Map.of("campaign", "spring")))
                .toList();
        own(codes.get(0), "disable", 200);
        campaign("disable");
        own(codes.get(1), "disable", 200);
        desk.decide("disable", codes.get(2));

        int enabled = campaign("enable");

        assertThat(states(codes.toArray(String[]::new))).containsExactly("owner", "owner", "moderator", "active");
        assertThat(enabled).isOne();
        assertThat(desk.decide("restore", codes.get(2)).getString("status")).isEqualTo("active");
    }

    @Test
    void theAuditLogTellsWhichTakedownsOfRelease1WereASweeps() {
        String single = link("single");
        String swept = link("swept");
        takeDownAsRelease1(single);
        auditAsRelease1("disable-all", host);
        takeDownAsRelease1(swept);

        sweep("restore", byHost);

        assertThat(states(single, swept)).containsExactly("moderator", "active");
    }

    @Test
    void theKnownTakedownsAreAppliedAgainToATableThatWasPutBack() {
        String single = link("single");
        String old = link("old");
        String forgiven = link("forgiven");
        String swept = link("swept");
        desk.decide("disable", single);
        takeDownAsRelease1(old);
        sweep("disable", byAccount);
        desk.decide("restore", forgiven);
        mapping.update("""
                UPDATE link SET status = 'active', disabled_by = NULL, disabled_reason = NULL, blocks = NULL, cleared = false, version = 1
                WHERE workspace = ?""", byAccount.get("workspace"));
        mapping.update("DELETE FROM workspace WHERE id = ?", byAccount.get("workspace"));

        JsonPath reapplied = desk.post("/takedowns/reapply", Map.of(), 200);

        assertThat(reapplied.getInt("links")).isGreaterThanOrEqualTo(3);
        assertThat(states(single, old, forgiven, swept))
                .containsExactly("moderator", "moderator", "active", "moderator");
        assertThat(desk.link(owner, single).getString("disabledReason")).isEqualTo("Phishing");
        assertThat(waymark.as(owner).get("/api/v1/me").<Boolean>path("suspended"))
                .isTrue();
        desk.awaitVisit(swept, 403);
        assertThat(desk.post("/takedowns/reapply", Map.of(), 200).getMap(""))
                .containsEntry("links", 0)
                .containsEntry("workspaces", 0)
                .containsEntry("nextCursor", null);

        sweep("restore", byAccount);
        assertThat(states(single, old, swept)).containsExactly("moderator", "moderator", "active");
    }

    private void takeDownAsRelease1(String code) {
        mapping.update(
                "UPDATE link SET status = 'disabled', disabled_by = 'moderator', disabled_reason = 'Spam' WHERE code = ?",
                code);
        auditAsRelease1("disable", "localhost/" + code);
    }

    private void auditAsRelease1(String action, String subject) {
        waymark.sql(Database.ABUSE)
                .update(
                        "INSERT INTO audit (actor, action, subject, detail) VALUES ('admin', ?, ?, 'Spam')",
                        action,
                        subject);
    }

    private String link(String path) {
        return waymark.shorten(owner, "https://" + host + "/" + path);
    }

    private void own(String code, String action, int status) {
        waymark.as(owner)
                .post("/api/v1/links/localhost/" + code + "/" + action)
                .then()
                .statusCode(status);
    }

    /** For each link, who disabled it, or else its status. */
    private List<String> states(String... codes) {
        return Arrays.stream(codes)
                .map(code -> desk.link(owner, code))
                .map(link -> link.getString(link.getString("status").equals("disabled") ? "disabledBy" : "status"))
                .toList();
    }

    /** Returns how many links it changed. */
    private int sweep(String action, Map<String, ?> of) {
        Map<String, Object> request = new HashMap<>(of);
        request.putAll(Map.of("action", action, "reason", "Spam"));
        int id = waymark.as(User.ADMIN)
                .body(request)
                .post("/api/v1/abuse/sweeps")
                .then()
                .statusCode(202)
                .extract()
                .path("id");
        String sweep = "sweeps.find { it.id == " + id + " }";
        eventually(() ->
                assertThat(desk.get("/sweeps").getBoolean(sweep + ".done")).isTrue());
        return desk.get("/sweeps").getInt(sweep + ".changed");
    }

    /** Returns how many links it changed. */
    private int campaign(String action) {
        String job = "/api/v1/campaigns/spring/jobs/"
                + waymark.as(owner).post("/api/v1/campaigns/spring/" + action).path("id");
        eventually(() ->
                assertThat(waymark.as(owner).get(job).<String>path("state")).isEqualTo("done"));
        return waymark.as(owner).get(job).path("changed");
    }
}
