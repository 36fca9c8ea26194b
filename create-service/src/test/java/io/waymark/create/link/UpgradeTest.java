package io.waymark.create.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Lists;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import io.waymark.create.OnPostgres;
import io.waymark.mapping.LinkColumn;
import io.waymark.testkit.Sql;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(OnPostgres.class)
class UpgradeTest {
    Sql mapping;

    @Inject
    Flyway flyway;

    @Test
    void aNewFieldWaitsForTheSwitch() {
        Map<String, Object> newer = Map.of("url", "https://example.com/", "onQueryClash", "link");
        mapping.update("UPDATE installation SET upgrade_finished = false");

        String plain = create(Map.of("url", "https://example.com/", "forwardQuery", true))
                .statusCode(201)
                .extract()
                .path("code");
        assertThat(create(newer).statusCode(409).extract().asString()).contains("WAYMARK_UPGRADE_FINISHED");
        OnPostgres.as(mapping, "user:a")
                .body(newer)
                .patch("/api/v1/links/localhost/" + plain)
                .then()
                .statusCode(409);

        flyway.migrate();

        create(newer).statusCode(201);
    }

    @Test
    void aMigrationClosesTheConnectionsThatAnOldReplicaHadBeforeItAndNoOthers() throws SQLException {
        mapping.update("UPDATE installation SET upgrade_finished = false");
        try (Connection old = connectAs("vertx-pg-client");
                Connection anothers = connectAs("psql")) {
            mapping.update("UPDATE flyway_schema_history SET installed_on = clock_timestamp()");
            try (Connection newer = connectAs("vertx-pg-client")) {
                Flyway.configure()
                        .configuration(flyway.getConfiguration())
                        .placeholders(Map.of("upgrade_finished", "false"))
                        .load()
                        .migrate();

                await().until(() -> !old.isValid(5));
                assertThat(List.of(anothers.isValid(5), newer.isValid(5))).containsOnly(true);
            }
        } finally {
            flyway.migrate();
        }
        await().untilAsserted(
                        () -> create(Map.of("url", "https://example.com/")).statusCode(201));
    }

    private static Connection connectAs(String application) throws SQLException {
        Config settings = ConfigProvider.getConfig();
        Connection connection = DriverManager.getConnection(
                settings.getValue("quarkus.datasource.jdbc.url", String.class),
                settings.getValue("quarkus.datasource.username", String.class),
                settings.getValue("quarkus.datasource.password", String.class));
        connection.setClientInfo("ApplicationName", application);
        return connection;
    }

    @Test
    void theReadModelGetsTheColumnsThatAMigrationAdds() {
        mapping.update(
                "SET ROLE waymark_create; CREATE TABLE workspace_link (LIKE link); ALTER TABLE link ADD COLUMN later bigint DEFAULT 7");
        try {
            flyway.migrate();

            assertThat(
                            mapping.value(
                                    "SELECT column_default FROM information_schema.columns WHERE table_name = 'workspace_link' AND column_name = 'later'"))
                    .isEqualTo("7");
        } finally {
            mapping.update("DROP TABLE workspace_link; ALTER TABLE link DROP COLUMN later");
        }
    }

    @Test
    void theColumnListIsTheTables() {
        assertThat(
                        mapping.rows(
                                "SELECT column_name FROM information_schema.columns WHERE table_name = 'link' AND column_name <> 'slot'"))
                .extracting(row -> row.get("column_name").toString())
                .containsExactlyInAnyOrderElementsOf(Lists.transform(LinkColumn.ALL, LinkColumn::name));
    }

    private ValidatableResponse create(Map<String, Object> link) {
        return OnPostgres.as(mapping, "user:a").body(link).post("/api/v1/links").then();
    }
}
