package io.waymark.system.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.core.link.LinkEvent;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.FormBrowser;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Starts today's services on each release's databases, as an operator who upgrades does. */
@Tag("slow")
@Tag("split")
class UpgradeIT {
    @ParameterizedTest
    @MethodSource("io.waymark.system.compatibility.Release#all")
    void whatAReleaseStoredReadsBackAndTakesNewWork(Release release) throws IOException, SQLException {
        List<Reading> recorded = new ObjectMapper()
                .readerForListOf(Reading.class)
                .readValue(release.readings().toFile());

        try (Waymark waymark = Sample.emptyInstallation()) {
            for (Database database : Database.values()) {
                load(waymark, database, Files.readString(release.dump(database)));
            }
            User owner = User.fresh();
            giveALinkTo(waymark, owner);
            waymark.start(Service.values());
            assertThat(FormBrowser.signedIn(waymark, owner).open("/links")).contains("ownlink");
            JsonPath before = statsOfSpring(waymark);

            List<String> differences = new ArrayList<>();
            for (Reading then : recorded) {
                differences.addAll(then.differencesFrom(Reading.take(waymark, then.caller(), then.target())));
            }

            assertThat(recorded).isNotEmpty();
            assertThat(differences).isEmpty();
            // One of the readings is a visit to it.
            await().until(() -> statsOfSpring(waymark).getLong("totalClicks") == before.getLong("totalClicks") + 1);
            oldRawClicksCanBeCountedAgain(waymark, before);
            oldRulesBindNewLinks(waymark);
            theOldOutboxIsSent(waymark);
        }
    }

    @Test
    void aLostOrChangedValueIsFoundAndANewFieldIsNot() throws IOException {
        Reading then = reading("{\"url\": \"a\", \"title\": null, \"tags\": [\"x\"]}");

        assertThat(then.differencesFrom(reading("{\"url\": \"a\", \"title\": null, \"tags\": [\"x\"], \"more\": 1}")))
                .isEmpty();
        assertThat(then.differencesFrom(reading("{\"url\": \"b\", \"tags\": []}")))
                .hasSize(3);
    }

    private static Reading reading(String answer) throws IOException {
        return new Reading(Reading.EDITOR, Sample.SPRING, new ObjectMapper().readTree(answer));
    }

    private static void load(Waymark waymark, Database database, String dump) throws SQLException {
        try (Connection connection = waymark.installation().storage().connect(database, database.owner());
                Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            statement.execute(dump);
        }
    }

    /** A user's subject is new in every run, so no dump can hold a link of theirs. */
    private static void giveALinkTo(Waymark waymark, User owner) {
        waymark.sql(Database.MAPPING).update("""
        INSERT INTO link SELECT copy.* FROM link, jsonb_populate_record(link,
          jsonb_build_object('code', 'ownlink', 'folded', 'ownlink', 'workspace', ?::text)) AS copy
        WHERE link.code = 'reported'""", "user:" + owner.subject());
    }

    private static JsonPath statsOfSpring(Waymark waymark) {
        return Sample.editor(waymark)
                .get("/api/v1/stats/links/localhost/spring")
                .jsonPath();
    }

    private static void oldRawClicksCanBeCountedAgain(Waymark waymark, JsonPath stats) {
        Instant lastClick = Instant.parse(stats.getString("lastClickAt"));

        JsonPath recount = new Sample(waymark).recountUpTo(lastClick.plusMillis(1));

        assertThat(recount.getLong("clicksRead")).isGreaterThanOrEqualTo(stats.getLong("totalClicks"));
        assertThat(recount.getLong("clicksChanged")).isZero();
    }

    private static void oldRulesBindNewLinks(Waymark waymark) {
        Function<Map<String, String>, Response> create =
                link -> Sample.editor(waymark).body(link).post(Sample.LINKS);
        String hashed = Sample.editor(waymark)
                .queryParam("q", Sample.HASHED_URL)
                .get(Sample.LINKS)
                .path("links[0].code");

        assertThat(create.apply(Map.of("url", Sample.HASHED_URL)).<String>path("code"))
                .isNotNull()
                .isEqualTo(hashed);
        create.apply(Map.of("url", "example.com/", "code", "DELETED")).then().statusCode(409);
        create.apply(Map.of("url", "listed.example/new")).then().statusCode(422);
        create.apply(Map.of("url", "listed-by-a-feed.example/")).then().statusCode(422);
        String code = create.apply(Map.of("url", "listed.example/fine/new"))
                .then()
                .statusCode(201)
                .extract()
                .path("code");
        waymark.visitor().get("/" + code).then().header("Location", "https://listed.example/fine/new");
    }

    private static void theOldOutboxIsSent(Waymark waymark) {
        await().until(() -> waymark.sql(Database.MAPPING).number("SELECT count(*) FROM outbox") == 0);

        assertThat(waymark.topics().readAll("links"))
                .flatMap(record -> LinkEvent.decode(record.value()).links())
                .map(LinkEvent.Item::code)
                .contains("unsent");
    }
}
