package io.waymark.system.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Part;
import io.waymark.system.tools.Tls;
import io.waymark.system.tools.Tool;
import io.waymark.testkit.Sql;
import io.waymark.testkit.Standby;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which server a URL reaches, and which it refuses. The redirect stands for the reactive client. */
@Tag("slow")
@Tag("split")
@Tag("long")
class DatabaseUrlIT {
    private static final Waymark WAYMARK = Waymark.shared();

    @Test
    void aStandbyThatIsListedFirstIsPassedOverUnlessItIsAskedFor() {
        try (Standby standby = WAYMARK.newStandby();
                ServiceProcess redirect = WAYMARK.newReplica(Service.REDIRECT)) {
            String primary = WAYMARK.servers().postgres().address();
            String secondary = standby.server().address();
            standby.pauseReplay();
            String code = WAYMARK.shorten(User.fresh(), "https://example.org/only-on-the-primary");
            redirect.with("WAYMARK_MAPPING_DB_URL", url(secondary + "," + primary, "application_name=writer"))
                    .with(
                            "WAYMARK_MAPPING_DB_REPLICA_URL",
                            url(primary + "," + secondary, "application_name=reader&targetServerType=preferSecondary"))
                    .start();

            await().until(() -> Waymark.visitor(redirect).get("/" + code).statusCode() == 302);
            await().untilAsserted(() -> {
                assertThat(clients(WAYMARK.sql(Database.MAPPING))).isEqualTo("writer");
                assertThat(clients(standby.sql(Database.MAPPING))).isEqualTo("reader");
            });
        }
    }

    @Test
    @Tag("tools")
    void aCertificateFromAnotherAuthorityOrForAnotherHostIsRefused(@TempDir Path folder) throws IOException {
        Path elsewhere = Tls.selfSigned(folder, "DNS:elsewhere.test");
        Path stranger = Tls.selfSigned(folder.resolve("stranger"), "IP:" + Part.HOST);
        String settings = "client_tls_sslmode = require\nclient_tls_cert_file = %s\nclient_tls_key_file = %s"
                .formatted(elsewhere, folder.resolve(Tls.KEY));
        try (Tool server = PgBouncer.start(WAYMARK.installation().storage(), folder, settings);
                ServiceProcess redirect = WAYMARK.newReplica(Service.REDIRECT);
                ServiceProcess create = WAYMARK.newReplica(Service.CREATE)) {
            String otherAuthority = url(server.address(), "sslmode=verify-ca&sslrootcert=" + stranger);
            String otherHost = url(server.address(), "sslmode=verify-full&sslrootcert=" + elsewhere);

            redirect.with("WAYMARK_MAPPING_DB_URL", otherAuthority)
                    .with("WAYMARK_MAPPING_DB_REPLICA_URL", otherHost)
                    .start();
            await().untilAsserted(() -> assertThat(redirect.log())
                    .contains("postgres is not answering: The TLS handshake")
                    .contains("replica is not answering: The TLS handshake"));
            Waymark.visitor(redirect).get("/unknown").then().statusCode(503);

            create.with("WAYMARK_MAPPING_DB_URL", otherAuthority).with("QUARKUS_FLYWAY_CONNECT_RETRIES", "0");
            assertThatThrownBy(create::start).hasMessageContaining("stopped while it was starting");
            assertThat(create.log()).contains("PKIX");
            assertThat(server.log()).doesNotContain("login attempt");
        }
    }

    private static String url(String hosts, String query) {
        return "postgresql://" + hosts + "/" + WAYMARK.installation().storage().databaseName(Database.MAPPING) + "?"
                + query;
    }

    private static Object clients(Sql server) {
        return server.value("""
                SELECT coalesce(string_agg(DISTINCT application_name, ' '), '') FROM pg_stat_activity
                WHERE datname = current_database() AND application_name IN ('writer', 'reader')""");
    }
}
