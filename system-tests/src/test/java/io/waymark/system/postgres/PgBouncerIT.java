package io.waymark.system.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.system.tools.Tls;
import io.waymark.system.tools.Tool;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every service through a PgBouncer that ignores no start-up parameter. */
@Tag("slow")
@Tag("tools")
@Tag("split")
@Tag("long")
class PgBouncerIT {
    private static final Service[] SERVICES = {
        Service.CREATE, Service.REDIRECT, Service.ANALYTICS, Service.ABUSE, Service.EXPORT
    };

    /** The URL also has all that both clients must read alike: several hosts, an authority and a client certificate. */
    @Test
    void sessionPoolingNeedsNoSetUp(@TempDir Path folder, @TempDir Path clientFolder) throws IOException, SQLException {
        Path server = Tls.selfSigned(folder, "IP:" + Part.HOST);
        Path client = Tls.selfSigned(clientFolder, "DNS:waymark.test");
        String settings =
                """
                pool_mode = session
                client_tls_sslmode = verify-ca
                client_tls_cert_file = %s
                client_tls_key_file = %s
                client_tls_ca_file = %s""".formatted(server, folder.resolve(Tls.KEY), Files.copy(client, folder.resolve("clients.pem")));
        try (Waymark waymark = Waymark.with(Map.of());
                Tool pooler = PgBouncer.start(waymark.installation().storage(), folder, settings)) {
            connect(
                    waymark,
                    Part.HOST + ":" + Ports.free() + "," + pooler.address(),
                    "target_session_attrs=read-write&sslmode=verify-full&sslrootcert=%s&sslcert=%s&sslkey=%s&pemKeyAlgorithm=EC"
                            .formatted(server, client, clientFolder.resolve(Tls.KEY)));
            assertEverythingWorks(waymark.start(SERVICES));
        }
    }

    @Test
    void transactionPoolingWorksOnceTheRolesHaveTheirSettings(@TempDir Path folder) throws IOException, SQLException {
        // Whatever a service leaves in a session is gone by its next transaction.
        String settings = "pool_mode = transaction\nserver_reset_query_always = 1\nserver_round_robin = 1";
        try (Waymark waymark = Waymark.with(Map.of());
                Tool pooler = PgBouncer.start(waymark.installation().storage(), folder, settings)) {
            connect(waymark, pooler.address(), "pool_mode=transaction");
            ServiceProcess create = waymark.installation().service(Service.CREATE);
            assertThatThrownBy(create::start).hasMessageContaining("stopped while it was starting");
            assertThat(create.log()).contains("_DB_DIRECT_URL");

            for (Database database : Database.values()) {
                waymark.installation()
                        .service(database.owner())
                        .with(
                                "WAYMARK_" + database + "_DB_DIRECT_URL",
                                url(waymark, waymark.servers().postgres().address(), database));
            }
            ServiceProcess redirect = waymark.installation().service(Service.REDIRECT);
            redirect.start();
            await().until(() -> redirect.log().contains("Run deploy/postgres/transaction-pooling.sql"));

            waymark.sql(Database.MAPPING)
                    .update(Files.readString(Waymark.checkout().resolve("deploy/postgres/transaction-pooling.sql"))
                            .replace("DATABASE waymark_", "DATABASE " + waymark.prefix() + "_"));
            pooler.kill();
            pooler.start();
            assertEverythingWorks(waymark.start(SERVICES));
        }
    }

    private static void connect(Waymark waymark, String hosts, String query) {
        for (Service service : SERVICES) {
            for (Database database : service.databases()) {
                waymark.installation()
                        .service(service)
                        .with("WAYMARK_" + database + "_DB_URL", url(waymark, hosts, database) + "?" + query);
            }
        }
    }

    private static String url(Waymark waymark, String hosts, Database database) {
        return "postgresql://" + hosts + "/" + waymark.installation().storage().databaseName(database);
    }

    private static void assertEverythingWorks(Waymark waymark) throws SQLException {
        try (SettingsSeen settings = new SettingsSeen(waymark)) {
            useEveryService(waymark);
            await().untilAsserted(() -> assertThat(settings.all())
                    .containsExactlyInAnyOrder(
                            "MAPPING waymark_create 40s 30s jit=off seqscan=on",
                            "MAPPING waymark_redirect 10s 0 jit=off seqscan=off",
                            "MAPPING waymark_abuse 55s 5min jit=off seqscan=off",
                            "MAPPING waymark_export 10min 10min jit=on seqscan=on",
                            "ANALYTICS waymark_analytics 1min 1min jit=off seqscan=off",
                            "ABUSE waymark_abuse 55s 5min jit=on seqscan=on",
                            "EXPORT waymark_export 25s 5min jit=on seqscan=on"));
        }
        for (StalledRead read : StalledRead.values()) {
            read.assertEndsAfter(waymark, RawRequest::close);
        }
        for (Service service : SERVICES) {
            assertThat(waymark.service(service).log()).doesNotContain("prepared statement");
        }
    }

    private static void useEveryService(Waymark waymark) {
        User admin = User.ADMIN;
        String code = waymark.shorten(admin, "https://example.org/pooled");
        List<String> batch = waymark.as(admin)
                .body(Map.of("links", Collections.nCopies(20, Map.of("url", "https://example.org/batch"))))
                .post("/api/v1/links/batch")
                .then()
                .statusCode(200)
                .extract()
                .path("results.link.code");
        await().until(() -> waymark.visitor().get("/" + batch.get(0)).statusCode() == 302);
        batch.forEach(each -> waymark.visitor().get("/" + each).then().statusCode(302));
        waymark.visitor().get("/" + code).then().header("Location", "https://example.org/pooled");
        waymark.as(admin).get("/api/v1/keys").then().statusCode(200);

        await().untilAsserted(() -> assertThat(waymark.as(admin)
                        .get("/api/v1/stats/links/localhost/" + code)
                        .<Integer>path("clicks"))
                .isEqualTo(1));
        assertThat(waymark.as(admin).get("/api/v1/exports/links?format=csv").asString())
                .contains(code)
                .contains(batch);
        String archive = waymark.as(admin)
                .body(Map.of("format", "table"))
                .post("/api/v1/archives")
                .path("id");
        await().until(() -> "done"
                .equals(waymark.as(admin).get("/api/v1/archives/" + archive).path("state")));

        waymark.as(admin)
                .body(Map.of("reason", "Phishing"))
                .post("/api/v1/abuse/links/localhost/" + code + "/disable")
                .then()
                .statusCode(200);
        await().until(() -> waymark.visitor().get("/" + code).statusCode() == 403);
    }
}
