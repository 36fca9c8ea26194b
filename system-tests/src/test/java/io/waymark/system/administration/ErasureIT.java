package io.waymark.system.administration;

import static io.waymark.system.administration.Calls.WAYMARK;
import static io.waymark.system.administration.Calls.accept;
import static io.waymark.system.administration.Calls.admin;
import static io.waymark.system.administration.Calls.click;
import static io.waymark.system.administration.Calls.expect;
import static io.waymark.system.administration.Calls.finished;
import static io.waymark.system.administration.Calls.in;
import static io.waymark.system.administration.Calls.invitation;
import static io.waymark.system.administration.Calls.shorten;
import static io.waymark.system.administration.Calls.stats;
import static io.waymark.system.administration.Calls.team;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Database;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("both")
class ErasureIT {
    private static final String PATH = "/api/v1/erasures";

    private final User user = User.fresh();
    private final User other = User.fresh();
    private final String mark = "mark" + Secrets.randomHex(6);

    @Test
    void anExternalIdIsWipedEverywhereWithItsRawClicksOnceTheCountIsRepeated() {
        String first = WAYMARK.shorten(user, "https://example.org/1", Map.of("externalId", mark));
        String second = WAYMARK.shorten(other, "https://example.org/2", Map.of("externalId", mark));
        String bystander = WAYMARK.shorten(user, "https://example.org/3", Map.of("externalId", mark + "0"));
        click(first, 3, "203.0.113.1");
        click(bystander, 2, "203.0.113.1");
        await().until(() -> stats(WAYMARK.as(user), "workspace").getInt("clicks") == 5);
        expect(
                200,
                admin().body(Map.of("reason", "Phishing"))
                        .post("/api/v1/abuse/links/localhost/" + second + "/disable"));

        JsonPath dry = expect(200, admin().body(Map.of("externalId", mark)).post(PATH + "/dry-run"));
        assertThat(Stream.of("links", "workspaces", "stillHeld.takedownEvidence")
                        .map(dry::getInt))
                .containsExactly(2, 2, 1);
        expect(422, admin().body(Map.of("externalId", mark)).post(PATH));
        expect(409, admin().body(Map.of("externalId", mark, "expectedLinks", 1)).post(PATH));
        assertThat(link(user, first).getString("status")).isEqualTo("active");

        JsonPath job = finished(User.ADMIN, PATH, Map.of("externalId", mark, "expectedLinks", 2));

        assertThat(Stream.of("wiped", "rawClicks").map(job::getInt)).containsExactly(2, 3);
        assertThat(job.getString("stillHeld.notes")).contains("Archives", "Backups", "Takedown evidence");
        assertThat(List.of(link(user, first), link(other, second)))
                .allMatch(link -> link.get("url") == null && link.get("externalId") == null);
        assertThat(rawClicks(first)).isFalse();
        assertThat(rawClicks(bystander)).isTrue();
        assertThat(link(user, bystander).getString("status")).isEqualTo("active");
        assertThat(admin().get("/api/v1/audit?all=true").asString())
                .contains("erasure.started")
                .doesNotContain(mark);
    }

    @Test
    void textIsFoundInPastDestinationsHoweverItIsSpelled() {
        String text = "Zoë " + mark + "+1@example.org";
        String edited = WAYMARK.shorten(user, "https://example.org/?to=" + URLEncoder.encode(text, UTF_8));
        expect(
                200,
                WAYMARK.as(user)
                        .body(Map.of("url", "https://example.org/"))
                        .patch("/api/v1/links/localhost/" + edited));
        WAYMARK.shorten(other, "https://example.org/" + text.toUpperCase(Locale.ROOT));
        WAYMARK.shorten(
                other,
                "https://example.org/?next=" + URLEncoder.encode("/a?to=" + URLEncoder.encode(text, UTF_8), UTF_8));
        WAYMARK.shorten(other, "https://example.org/" + text.replace('.', 'x'));

        assertThat(finished(User.ADMIN, PATH, Map.of("text", text, "expectedLinks", 3))
                        .getInt("wiped"))
                .isEqualTo(3);

        assertThat(WAYMARK.sql(Database.MAPPING).number("SELECT count(*) FROM link_history WHERE code = ?", edited))
                .isZero();
        expect(422, admin().body(Map.of("text", "a")).post(PATH + "/dry-run"));
        Random random = new Random(1);
        String signs = "\\.*+?()[]{}|^$%_'\"-:=<>~é春😀 a1";
        for (int i = 0; i < 20; i++) {
            String odd = mark
                    + random.ints(12, 0, signs.codePointCount(0, signs.length()))
                            .mapToObj(
                                    at -> Character.toString(signs.codePoints().toArray()[at]))
                            .collect(Collectors.joining())
                    + "z";
            WAYMARK.shorten(user, "https://example.org/?q=" + URLEncoder.encode(odd, UTF_8));
            assertThat(expect(200, admin().body(Map.of("text", odd)).post(PATH + "/dry-run"))
                            .getInt("links"))
                    .as(odd)
                    .isOne();
        }
    }

    @Test
    void anAccountLosesItsNameAndOwnLinksAndLeavesItsTeamsLinks() {
        String team = team(other);
        expect(200, accept(user, invitation(other, team, "editor")));
        String teams = expect(201, shorten(in(team, user), Map.of())).getString("code");
        String own = WAYMARK.shorten(user, "https://example.org/");
        expect(409, admin().body(Map.of("account", User.ADMIN.subject())).post(PATH + "/dry-run"));

        finished(User.ADMIN, PATH, Map.of("account", user.name(), "expectedLinks", 1));

        await().until(() -> WAYMARK.visitor().get("/" + own).statusCode() == 410);
        assertThat(expect(200, in(team, other).get("/api/v1/links/localhost/" + teams))
                        .getString("status"))
                .isEqualTo("active");
        assertThat(WAYMARK.sql(Database.MAPPING).rows("""
                SELECT tablename FROM pg_tables WHERE schemaname = 'public'
                AND query_to_xml(format('SELECT 1 FROM %I AS t WHERE t::text ~ %L', tablename, ?::text), false, true, '')::text <> ''""", user.name())).isEmpty();
    }

    private static JsonPath link(User owner, String code) {
        return expect(200, WAYMARK.as(owner).get("/api/v1/links/localhost/" + code));
    }

    private static boolean rawClicks(String code) {
        return WAYMARK.sql(Database.ANALYTICS).rows("SELECT texts FROM raw_batch").stream()
                .anyMatch(row -> {
                    try (InputStream texts = new GZIPInputStream(new ByteArrayInputStream((byte[]) row.get("texts")))) {
                        return new String(texts.readAllBytes(), UTF_8).contains(code);
                    } catch (IOException damaged) {
                        throw new UncheckedIOException(damaged);
                    }
                });
    }
}
