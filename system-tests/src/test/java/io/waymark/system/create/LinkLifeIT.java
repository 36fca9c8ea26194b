package io.waymark.system.create;

import static io.waymark.system.create.Account.LINKS;
import static io.waymark.system.create.Account.path;
import static io.waymark.system.create.Account.problem;
import static io.waymark.system.create.Account.unique;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.core.link.LinkEvent;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.Shape;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

class LinkLifeIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final Account OWNER = Account.fresh(WAYMARK);
    private static final Sql MAPPING = WAYMARK.sql(Database.MAPPING);

    @Test
    void aNewLinkIsAnsweredWholeAndRedirectsAtOnce() {
        Response made = OWNER.post(Map.of(
                "url",
                "example.com/news",
                "title",
                "News ✓",
                "tags",
                List.of("a,b", "c", "c"),
                "expiresAt",
                "2130-09-04T10:00:00+03:00"));

        JsonPath link =
                made.then().statusCode(201).header("ETag", "\"1\"").extract().jsonPath();
        String code = link.getString("code");
        assertThat(code).matches("[0-9A-Za-z]{7}");
        assertThat(link.getString("shortUrl")).isEqualTo(WAYMARK.shortUrl() + "/" + code);
        assertThat(link.getString("expiresAt")).isEqualTo("2130-09-04T07:00:00Z");
        assertThat(link.<String>getList("tags")).containsExactly("a,b", "c");
        assertThat(OWNER.get(made.header("Location")).getMap("")).isEqualTo(link.getMap(""));
        WAYMARK.visitor().get("/" + code).then().statusCode(302).header("Location", "https://example.com/news");
    }

    @Test
    void anEditReachesVisitorsAndKeepsEveryDestinationInHistory() {
        String code = OWNER.shorten("https://example.com/1");
        WAYMARK.visitor().get("/" + code).then().header("Location", "https://example.com/1");
        assertThat(OWNER.get(path(code) + "/history").<String>getList("changes.url"))
                .containsExactly("https://example.com/1");

        OWNER.patch(code, Map.of("url", "https://example.com/2")).then().statusCode(200);
        OWNER.patch(code, Map.of("title", "Only a title")).then().statusCode(200);
        OWNER.patch(code, Map.of("url", "https://example.com/3"))
                .then()
                .statusCode(200)
                .header("ETag", "\"4\"");

        withinTheDeadline()
                .until(() ->
                        WAYMARK.visitor().get("/" + code).header("Location").equals("https://example.com/3"));
        JsonPath history = OWNER.get(path(code) + "/history");
        assertThat(history.<String>getList("changes.url"))
                .containsExactly("https://example.com/1", "https://example.com/2", "https://example.com/3");
        assertThat(history.<String>getList("changes.changedBy"))
                .containsExactly(null, OWNER.user().subject(), OWNER.user().subject());
    }

    @Test
    void aNullClearsAFieldAndOneLeftOutStays() {
        String code = OWNER.create(Map.of(
                        "url",
                        "https://example.com/",
                        "title",
                        "T",
                        "tags",
                        List.of("x"),
                        "expiresAt",
                        "2130-01-01T00:00:00Z"))
                .getString("code");

        OWNER.patch(code, "{\"title\": null, \"expiresAt\": null}").then().statusCode(200);

        assertThat(OWNER.link(code).getMap(""))
                .containsEntry("title", null)
                .containsEntry("expiresAt", null)
                .containsEntry("tags", List.of("x"));
    }

    @Test
    void ofEditsThatRaceOnOneVersionExactlyOneWins() {
        String code = OWNER.shorten("https://example.com/");

        List<Integer> statuses = Race.run(
                8,
                i -> OWNER.call()
                        .header("If-Match", "\"1\"")
                        .body(Map.of("title", "t" + i))
                        .patch(path(code))
                        .statusCode());

        assertThat(statuses).containsOnly(200, 412).containsOnlyOnce(200);
    }

    @Test
    void editsThatRaceWithNoConditionAreAllKept() {
        String code = OWNER.shorten("https://example.com/first");

        List<Integer> statuses = Race.run(
                8,
                i -> OWNER.patch(code, Map.of("url", "https://example.com/" + i))
                        .statusCode());

        assertThat(statuses).containsOnly(200);
        assertThat(OWNER.get(path(code) + "/history").<String>getList("changes.url"))
                .hasSize(9)
                .doesNotHaveDuplicates();
    }

    @Test
    void disablingWarnsAndEnablingRedirectsAgain() {
        String code = OWNER.shorten("https://example.com/");
        WAYMARK.visitor().get("/" + code).then().statusCode(302);

        assertThat(OWNER.call().post(path(code) + "/disable").<String>path("status"))
                .isEqualTo("disabled");
        withinTheDeadline().until(() -> WAYMARK.visitor().get("/" + code).statusCode() == 403);
        assertThat(OWNER.call().post(path(code) + "/enable").<String>path("status"))
                .isEqualTo("active");
        withinTheDeadline().until(() -> WAYMARK.visitor().get("/" + code).statusCode() == 302);
    }

    @Test
    void anOwnerSeesWhyAModeratorDisabledALinkButCannotUndoIt() {
        String code = OWNER.shorten("https://example.com/");
        MAPPING.update(
                "UPDATE link SET status = 'disabled', disabled_by = 'moderator', disabled_reason = 'Phishing' WHERE code = ?",
                code);

        assertThat(OWNER.call().post(path(code) + "/disable").<String>path("disabledBy"))
                .isEqualTo("moderator");
        assertThat(problem(OWNER.call().post(path(code) + "/enable"), 403)).contains("Phishing");
        problem(OWNER.patch(code, Map.of("url", "https://example.org/")), 403);
        assertThat(OWNER.link(code).getString("disabledReason")).isEqualTo("Phishing");
    }

    @Test
    void aNewDestinationEndsAModeratorsClearanceAndTakesThePresentRecord() {
        Account veteran = Account.fresh(WAYMARK);
        String code = veteran.shorten("https://example.com/");
        MAPPING.update("UPDATE link SET cleared = true WHERE code = ?", code);
        MAPPING.update(
                "UPDATE workspace SET first_link_at = first_link_at - interval '8 days' WHERE id = ?",
                "user:" + veteran.user().subject());
        String flags = "SELECT cleared || ' ' || good_record FROM link WHERE code = ?";

        veteran.patch(code, Map.of("title", "Same place")).then().statusCode(200);
        assertThat(MAPPING.value(flags, code)).isEqualTo("true false");
        veteran.patch(code, Map.of("url", "https://example.org/")).then().statusCode(200);
        assertThat(MAPPING.value(flags, code)).isEqualTo("false true");
        assertThat(MAPPING.value(flags, veteran.shorten("https://example.com/")))
                .isEqualTo("false true");

        MAPPING.update(
                "UPDATE workspace SET takedowns = 1 WHERE id = ?",
                "user:" + veteran.user().subject());
        assertThat(MAPPING.value(flags, veteran.shorten("https://example.com/")))
                .isEqualTo("false false");
    }

    @Test
    void aDomainsEarlierOwnerCannotPointItsLinksElsewhere() {
        String domain = unique("sold") + ".example";
        WAYMARK.as(User.ADMIN)
                .body(Map.of("name", domain, "shared", true))
                .post("/api/v1/domains")
                .then()
                .statusCode(201);
        String link = OWNER.post(Map.of("url", "https://example.com/", "domain", domain))
                .then()
                .statusCode(201)
                .extract()
                .header("Location");
        OWNER.call()
                .body(Map.of("url", "https://example.org/"))
                .patch(link)
                .then()
                .statusCode(200);

        MAPPING.update("UPDATE short_domain SET workspace = 'user:buyer' WHERE name = ?", domain);

        assertThat(problem(
                        OWNER.call().body(Map.of("url", "https://example.net/")).patch(link), 403))
                .contains("another workspace");
        OWNER.call().delete(link).then().statusCode(204);
    }

    @Test
    void anExpiredLinkCanBeExtendedDuringItsGraceAndIsWipedAfter() {
        String code = OWNER.create(Map.of("url", "https://example.com/", "title", "T"))
                .getString("code");
        MAPPING.update("UPDATE link SET expires_at = now() - interval '6 days' WHERE code = ?", code);
        assertThat(OWNER.link(code).getMap(""))
                .containsEntry("status", "expired")
                .containsEntry("url", "https://example.com/");
        assertThat(OWNER.patch(code, Map.of("expiresAt", "2130-01-01T00:00:00Z"))
                        .<String>path("status"))
                .isEqualTo("active");

        MAPPING.update("UPDATE link SET expires_at = now() - interval '8 days' WHERE code = ?", code);

        problem(OWNER.patch(code, Map.of("expiresAt", "2130-01-01T00:00:00Z")), 409);
        await().untilAsserted(() -> assertThat(OWNER.link(code).getMap(""))
                .containsEntry("status", "expired")
                .containsEntry("url", null)
                .containsEntry("title", null));
    }

    @Test
    void aDeletedLinksDataIsNowhereAndItsCodeStaysTaken() {
        String mark = unique("personal");
        String code = unique("gone");
        OWNER.call()
                .header("Idempotency-Key", unique("key"))
                .body(Map.of(
                        "url",
                        "https://example.com/" + mark,
                        "code",
                        code,
                        "title",
                        mark,
                        "tags",
                        List.of(mark),
                        "externalId",
                        mark))
                .post(LINKS)
                .then()
                .statusCode(201);
        OWNER.patch(code, Map.of("url", "https://example.org/" + mark)).then().statusCode(200);
        WAYMARK.visitor().get("/" + code).then().statusCode(302);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> placesHolding(mark).containsAll(List.of("link", "link_history")));

        OWNER.call().delete(path(code)).then().statusCode(204);

        if (Waymark.SHAPE == Shape.SPLIT) {
            await().atMost(Duration.ofMinutes(1)).until(() -> eventsNaming(code).contains(LinkEvent.Type.WIPED));
            assertThat(eventsNaming(code)).contains(LinkEvent.Type.CREATED, LinkEvent.Type.EDITED);
        }
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(placesHolding(mark)).isEmpty());
        withinTheDeadline().until(() -> WAYMARK.visitor().get("/" + code).statusCode() == 410);
        assertThat(OWNER.link(code).getMap(""))
                .containsEntry("status", "deleted")
                .containsEntry("url", null);
        assertThat(OWNER.get(path(code) + "/history").getList("changes")).isEmpty();
        OWNER.call().delete(path(code)).then().statusCode(204);
        problem(OWNER.patch(code, Map.of("url", "https://example.com/")), 409);
        problem(OWNER.post(Map.of("url", "https://example.com/", "code", code)), 409);
    }

    private static ConditionFactory withinTheDeadline() {
        return await().atMost(Duration.ofSeconds(65));
    }

    private static List<LinkEvent.Type> eventsNaming(String code) {
        return WAYMARK.topics().readAll("links").stream()
                .filter(record -> new String(record.value(), UTF_8).contains(code))
                .map(record -> LinkEvent.decode(record.value()).type())
                .toList();
    }

    /** Every table of every database, every Redis string, the links topic and the logs. */
    private static List<String> placesHolding(String mark) {
        List<String> places = new ArrayList<>();
        String hex = HexFormat.of().formatHex(mark.getBytes(UTF_8));
        for (Database database : Database.values()) {
            String tables = """
                    SELECT tablename FROM pg_tables WHERE schemaname = 'public'
                    AND query_to_xml(format('SELECT 1 FROM %I AS t WHERE t::text ~ %L', tablename, ?::text), false, true, '')::text <> ''""";
            WAYMARK.sql(database)
                    .rows(tables, mark + "|" + hex)
                    .forEach(row -> places.add(String.valueOf(row.get("tablename"))));
        }
        if (Waymark.SHAPE == Shape.SPLIT) {
            try (Jedis redis = WAYMARK.redis()) {
                redis.keys(WAYMARK.prefix() + "*").stream()
                        .filter(key -> (key + redis.get(key)).contains(mark))
                        .forEach(places::add);
            }
            if (WAYMARK.topics().readAll("links").stream()
                    .anyMatch(record -> new String(record.value(), UTF_8).contains(mark))) {
                places.add("Kafka");
            }
        }
        Stream.of(Service.CREATE, Service.REDIRECT)
                .filter(service -> WAYMARK.service(service).log().contains(mark))
                .forEach(service -> places.add("the log of " + service));
        return places;
    }
}
