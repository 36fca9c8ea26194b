package io.waymark.system.limits;

import static io.waymark.system.limits.Trying.accepted;
import static io.waymark.system.limits.Trying.newOperator;
import static io.waymark.system.limits.Trying.refused;
import static io.waymark.system.limits.Trying.stillAnswers;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.restassured.response.Response;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.webhook.Receiver;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The limits of routing, webhooks, conversions and administration: each at its most, and far above or one past it. */
class FeatureLimitsTrial {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final String URL = "https://example.org/";
    private static final int FAR = 20;

    private final User owner = newOperator();

    @AfterEach
    void theServicesStillAnswer() {
        stillAnswers(WAYMARK, Service.CREATE);
        stillAnswers(WAYMARK, Service.ANALYTICS);
    }

    static Stream<Arguments> fieldsOfALink() {
        return Stream.of(
                field(
                        "rules",
                        20,
                        n -> Map.of("rules", many(n, i -> rule("r" + i, Map.of("language", List.of("de")))))),
                field("sides", 10, n -> Map.of("split", many(n, i -> side("s" + i, 1)))),
                field(
                        "values of a condition",
                        250,
                        n -> Map.of("rules", List.of(rule("r", Map.of("city", many(n, i -> "City " + i)))))),
                field(
                        "names in a query",
                        10,
                        n -> Map.of(
                                "rules",
                                List.of(rule("r", Map.of("query", Maps.toMap(many(n, i -> "q" + i), name -> "x")))))),
                field(
                        "a rule's name",
                        50,
                        n -> Map.of("rules", List.of(rule("r".repeat(n), Map.of("language", List.of("de")))))),
                field("a weight", 1_000_000, n -> Map.of("split", List.of(side("a", n), side("b", 1)))),
                field("a password", 128, n -> Map.of("password", "長".repeat(n))),
                field(
                        "parts of a code",
                        5,
                        n -> Map.of("code", Secrets.randomHex(3) + "/a".repeat(Math.min(n, 40) - 1))));
    }

    @ParameterizedTest
    @MethodSource
    void fieldsOfALink(int most, IntFunction<Map<String, ?>> fields) {
        sized(most, 422, n -> post("links", link(fields.apply(n))));
    }

    @Test
    void aClickLimit() {
        accepted(post("links", link(Map.of("maxClicks", 1_000_000_000))));
        refused(post("links", link(Map.of("maxClicks", Long.MAX_VALUE))), 422, "1000000000");
    }

    @Test
    void passwordsOfABatch() {
        sized(100, 413, n -> post("links/batch", Map.of("links", many(n, i -> link(Map.of("password", "word " + i))))));
    }

    @Test
    void aCampaignsGrace() {
        accepted(post("links", link(Map.of("campaign", "may"))));
        sized(90, 422, n -> WAYMARK.as(owner).body(Map.of("graceDays", n)).patch("/api/v1/campaigns/may"));
    }

    @Test
    void aDomainsFile() {
        String domain = "d" + Secrets.randomHex(4) + ".example";
        accepted(post("domains", Map.of("name", domain, "shared", true)));
        IntFunction<Response> robots = size ->
                WAYMARK.as(owner).body(Map.of("robotsTxt", "#".repeat(size))).patch("/api/v1/domains/" + domain);

        accepted(robots.apply(16 * Trying.KB));
        refused(robots.apply(200 * Trying.KB), 422, "16");
    }

    @Test
    void webhooksAndTheirAddresses() {
        try (Receiver receiver = new Receiver(message -> 204)) {
            IntFunction<Response> webhook = length -> post(
                    "webhooks",
                    Map.of(
                            "url",
                            Strings.padEnd(receiver.url() + "/", length, 'a'),
                            "events",
                            List.of("link.deleted")));
            sized(2_000, 422, webhook);
            counted(10, 1, () -> webhook.apply(0));
        }
    }

    @Test
    void shares() {
        String code = WAYMARK.shorten(owner, URL);
        counted(1_000, 0, () -> post("shares", Map.of("domain", "localhost", "code", code)));
    }

    @Test
    void aConversionsNameIdAndAmount() {
        String code = WAYMARK.shorten(owner, URL, Map.of("trackConversions", true));
        String click = WAYMARK.visitor().get("/" + code).header("Location").replaceFirst(".*wm_click=", "");

        sized(100, 422, n -> post("conversions", Map.of("click", click, "name", "n".repeat(n))));
        sized(200, 422, n -> post("conversions", Map.of("click", click, "name", "n", "id", "i".repeat(n))));
        accepted(post(
                "conversions",
                Map.of("click", click, "name", "most", "currency", "EUR", "amount", 1_000_000_000_000L)));
        refused(
                post("conversions", Map.of("click", click, "name", "more", "currency", "EUR", "amount", 1e300)),
                422,
                "1000000000000");
    }

    @Test
    void pastVisitsAndAPageOfClicks() {
        String code = WAYMARK.shorten(owner, URL);
        IntFunction<Response> visits = n -> post(
                "stats/imported-visits",
                Map.of("visits", many(n, i -> Map.of("id", "v" + i, "code", code, "at", "2024-03-01T12:00:00Z"))));

        accepted(visits.apply(2_000));
        refused(visits.apply(3_500), 422, "2000");
        sized(1_000, 400, n -> WAYMARK.as(owner).get("/api/v1/stats/clicks?limit=" + n));
    }

    @Test
    void teamsAndTheirInvitations() {
        User person = User.fresh();
        Supplier<Response> team =
                () -> WAYMARK.as(person).body(Map.of("name", "Team")).post("/api/v1/teams");
        String id = accepted(team.get()).getString("id");

        counted(10, 1, team);
        counted(
                100,
                0,
                () -> WAYMARK.as(person).body(Map.of("role", "viewer")).post("/api/v1/teams/" + id + "/invitations"));
    }

    @Test
    void linksOfATransferAndTheTextOfAnErasure() {
        String team = accepted(post("teams", Map.of("name", "Team"))).getString("id");
        IntFunction<Response> transfer = n -> post(
                "transfers",
                Map.of(
                        "from",
                        "user:" + owner.subject(),
                        "to",
                        team,
                        "links",
                        many(n, i -> Map.of("domain", "localhost", "code", "none" + i))));

        accepted(transfer.apply(1_000));
        refused(transfer.apply(5_000), 422, "1000");
        sized(500, 422, n -> post("erasures/dry-run", Map.of("text", "t".repeat(n))));
    }

    @Test
    void identitiesOfAnAccount() {
        String name = owner.subject();
        counted(20, 1, () -> post("accounts/" + name + "/identities", Map.of("subject", Secrets.randomHex(8))));
    }

    @Test
    void membersOfATeam() {
        String team = accepted(post("teams", Map.of("name", "Team"))).getString("id");
        counted(500, 1, () -> {
            String id = UUID.randomUUID().toString();
            // As their first sign-in would, which takes the provider a second each.
            WAYMARK.sql(Database.MAPPING).update("""
                    INSERT INTO account (id, roles, group_names, verified, active, trial, revision, created_at)
                    VALUES (?, '', '', true, true, false, 0, now())""", id);
            return WAYMARK.as(owner).body(Map.of("role", "viewer")).put("/api/v1/teams/" + team + "/members/" + id);
        });
    }

    @Test
    void workspacesThatADomainIsOpenTo() {
        String domain = "d" + Secrets.randomHex(4) + ".example";
        accepted(post("domains", Map.of("name", domain)));
        sized(
                100,
                422,
                n -> WAYMARK.as(owner)
                        .body(Map.of("openTo", many(n, i -> "group:g" + i)))
                        .patch("/api/v1/domains/" + domain));
    }

    @Test
    void linksInTheStatsOfATag() {
        Supplier<Response> stats = () -> WAYMARK.as(owner).get("/api/v1/stats/tags/wide");
        Map<String, ?> batch = Map.of("links", many(1_000, i -> link(Map.of("tags", List.of("wide")))));
        IntStream.range(0, 10).forEach(i -> accepted(post("links/batch", batch)));
        accepted(stats.get());
        accepted(post("links/batch", batch));
        refused(stats.get(), 422, "10000");
    }

    @Test
    void runningJobsAndTransfers() throws SQLException {
        String team = accepted(post("teams", Map.of("name", "Team"))).getString("id");
        String code = WAYMARK.shorten(owner, URL);
        Supplier<Response> transfer = () -> post("transfers", Map.of("from", "user:" + owner.subject(), "to", team));
        // No job can finish while its one link is locked.
        try (Connection unused = Trying.holding(
                WAYMARK.sql(Database.MAPPING), "SELECT FROM link WHERE code = '" + code + "' FOR UPDATE")) {
            counted(20, 0, () -> post("link-jobs", Map.of("filter", Map.of(), "action", "disable")));
            IntStream.range(0, 20).forEach(i -> accepted(transfer.get()));
            refused(transfer.get(), 429, "20");
        }
    }

    private static void sized(int most, int status, IntFunction<Response> call) {
        accepted(call.apply(most));
        refused(call.apply(most * FAR), status, Integer.toString(most));
    }

    private static void counted(int most, int had, Supplier<Response> add) {
        IntStream.range(had, most).forEach(i -> accepted(add.get()));
        refused(add.get(), 409, Integer.toString(most));
    }

    private Response post(String path, Map<String, ?> body) {
        return WAYMARK.as(owner).body(body).post("/api/v1/" + path);
    }

    private static Arguments field(String name, int most, IntFunction<Map<String, ?>> fields) {
        return argumentSet(name, most, fields);
    }

    private static Map<String, Object> link(Map<String, ?> fields) {
        return ImmutableMap.<String, Object>builder()
                .put("url", URL)
                .putAll(fields)
                .buildOrThrow();
    }

    private static Map<String, ?> rule(String name, Map<String, ?> when) {
        return Map.of("name", name, "when", when, "url", URL);
    }

    private static Map<String, ?> side(String name, int weight) {
        return Map.of("name", name, "weight", weight, "url", URL);
    }

    private static <T> List<T> many(int count, IntFunction<T> each) {
        return IntStream.range(0, count).mapToObj(each).toList();
    }
}
