package io.waymark.system.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The services on one database with one role, where each of their databases is a schema. */
@Tag("slow")
@Tag("split")
class OneDatabaseIT {
    private static final String RIGHTS = """
            SELECT grantee || ' ' || privilege_type || ' ' || table_name AS right FROM information_schema.table_privileges
            WHERE grantee LIKE 'waymark%' AND grantee <> grantor ORDER BY 1""";
    private static final String CHECKSUMS =
            "SELECT version, checksum FROM %s.flyway_schema_history WHERE version IS NOT NULL ORDER BY installed_rank";

    @Test
    void everyServiceWorksAndRolesThatAreMadeLaterGetTheirRights() {
        try (ManagedServer server = new ManagedServer();
                Waymark waymark = Waymark.with(schemasOn(server))) {
            waymark.start(Service.CREATE, Service.REDIRECT, Service.ANALYTICS, Service.ABUSE, Service.EXPORT);
            useEachService(waymark);
            await().until(() ->
                    server.asProvider().number("SELECT count(*) FROM pg_indexes WHERE indexname = 'link_by_trigram'")
                            == 1);

            Sql usual = Waymark.shared().start(Service.CREATE).sql(Database.MAPPING);
            assertThat(server.asProvider().rows(CHECKSUMS.formatted("waymark_mapping")))
                    .isEqualTo(usual.rows(CHECKSUMS.formatted("public")));

            for (Service service : List.of(Service.REDIRECT, Service.ANALYTICS, Service.ABUSE, Service.EXPORT)) {
                server.asProvider()
                        .update("CREATE ROLE %s LOGIN PASSWORD '%s'".formatted(service.role(), server.password()));
            }
            waymark.service(Service.CREATE).restart();

            assertThat(server.asProvider().rows(RIGHTS)).isNotEmpty().isEqualTo(usual.rows(RIGHTS));
            Sql redirect = server.as(Service.REDIRECT.role());
            assertThat(redirect.number("SELECT count(*) FROM waymark_mapping.link"))
                    .isEqualTo(1);
            assertThatThrownBy(() -> redirect.rows("SELECT FROM waymark_mapping.api_key"))
                    .rootCause()
                    .hasMessageContaining("permission denied");
        }
    }

    private static void useEachService(Waymark waymark) {
        User user = User.fresh();
        String code = waymark.shorten(user, "https://one-database.example/Straße");
        waymark.visitor().get("/" + code).then().statusCode(302);
        waymark.as(user).get("/api/v1/links?q=ONE-data").then().body("links[0].code", equalTo(code));
        waymark.as(user).get("/api/v1/exports/links?format=csv").then().body(containsString(code));
        await().until(() -> waymark.as(user)
                        .get("/api/v1/stats/links/localhost/" + code)
                        .jsonPath()
                        .getInt("clicks")
                == 1);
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
