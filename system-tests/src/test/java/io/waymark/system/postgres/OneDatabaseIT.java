package io.waymark.system.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** One database with one role, where each of the four is a schema: first under one process, and then under the services. */
@Tag("slow")
@Tag("split")
@Tag("long")
class OneDatabaseIT {
    private static final String RIGHTS = """
            SELECT grantee || ' ' || privilege_type || ' ' || table_name AS right FROM information_schema.table_privileges
            WHERE grantee LIKE 'waymark%' AND grantee <> grantor ORDER BY 1""";
    private static final String CHECKSUMS =
            "SELECT version, checksum FROM %s.flyway_schema_history WHERE version IS NOT NULL ORDER BY installed_rank";
    private static final String STATS = "/api/v1/stats/links/localhost/";
    private static final int LAST_CLICKS = 25;

    @Test
    void theServicesTakeOverFromOneProcessAndRolesThatAreMadeLaterGetTheirRights() {
        try (ManagedServer server = new ManagedServer()) {
            Map<String, String> settings = schemasOn(server);
            String key;
            String code;
            try (Waymark one = Waymark.inOneProcess(server.settings())) {
                key = one.as(User.USER1)
                        .body(Map.of("name", "script", "scopes", List.of("read")))
                        .post("/api/v1/keys")
                        .then()
                        .statusCode(201)
                        .extract()
                        .path("key");
                code = one.shorten(User.USER1, "https://example.org/before");
                for (int click = 0; click < LAST_CLICKS; click++) {
                    one.visitor().get("/" + code).then().statusCode(302);
                }
                one.service(Service.REDIRECT).stop();
                settings.put("WAYMARK_CODES_KEY", new Secrets(one.installation().folder()).get("codes-key"));
            }

            try (Waymark split = Waymark.with(settings)) {
                split.start(Service.CREATE, Service.REDIRECT, Service.ANALYTICS, Service.ABUSE, Service.EXPORT);
                JsonPath stats = split.bearing(key).get(STATS + code).jsonPath();
                assertThat(stats.getInt("clicks")).isEqualTo(LAST_CLICKS);
                assertThat(stats.prettify()).doesNotContain("\"lost\"");
                split.visitor().get("/" + code).then().header("Location", "https://example.org/before");
                await().until(() ->
                        split.bearing(key).get(STATS + code).jsonPath().getInt("clicks") == LAST_CLICKS + 1);

                useEachService(split);
                await().until(() -> server.asProvider()
                                .number("SELECT count(*) FROM pg_indexes WHERE indexname = 'link_by_trigram'")
                        == 1);
                laterRolesGetTheUsualRights(server, split);
            }
        }
    }

    private static void laterRolesGetTheUsualRights(ManagedServer server, Waymark waymark) {
        Sql usual = Waymark.shared().sql(Database.MAPPING);
        assertThat(server.asProvider().rows(CHECKSUMS.formatted("waymark_mapping")))
                .isEqualTo(usual.rows(CHECKSUMS.formatted("public")));

        for (Service service : List.of(Service.REDIRECT, Service.ANALYTICS, Service.ABUSE, Service.EXPORT)) {
            server.asProvider()
                    .update("CREATE ROLE %s LOGIN PASSWORD '%s'".formatted(service.role(), server.password()));
        }
        waymark.service(Service.CREATE).restart();

        assertThat(server.asProvider().rows(RIGHTS)).isNotEmpty().isEqualTo(usual.rows(RIGHTS));
        Sql redirect = server.as(Service.REDIRECT.role());
        assertThat(redirect.number("SELECT count(*) FROM waymark_mapping.link")).isEqualTo(2);
        assertThatThrownBy(() -> redirect.rows("SELECT FROM waymark_mapping.api_key"))
                .rootCause()
                .hasMessageContaining("permission denied");
    }

    private static void useEachService(Waymark waymark) {
        User user = User.fresh();
        String code = waymark.shorten(user, "https://one-database.example/Straße");
        waymark.visitor().get("/" + code).then().statusCode(302);
        waymark.as(user).get("/api/v1/links?q=ONE-data").then().body("links[0].code", equalTo(code));
        waymark.as(user).get("/api/v1/exports/links?format=csv").then().body(containsString(code));
        await().until(() -> waymark.as(user).get(STATS + code).jsonPath().getInt("clicks") == 1);
        waymark.as(User.ADMIN)
                .body(Map.of("pattern", "one-database.example"))
                .post("/api/v1/abuse/blocklist")
                .then()
                .statusCode(201);
        await().until(() -> waymark.visitor().get("/" + code).statusCode() == 403);
    }

    private static Map<String, String> schemasOn(ManagedServer server) {
        Map<String, String> settings = new HashMap<>();
        for (Database database : Database.values()) {
            String prefix = "WAYMARK_" + database + "_DB_";
            String schema = "waymark_" + database.name().toLowerCase(Locale.ROOT);
            settings.put(prefix + "URL", server.url() + "?currentSchema=" + schema);
            settings.put(prefix + "USER", ManagedServer.ROLE);
            settings.put(prefix + "PASSWORD", server.password());
        }
        return settings;
    }
}
