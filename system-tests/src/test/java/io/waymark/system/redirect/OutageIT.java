package io.waymark.system.redirect;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Wait;
import io.waymark.testkit.Outage;
import io.waymark.testkit.Sql;
import io.waymark.testkit.Waymark;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two replicas through each server's outage. The deadline is short, so that cached links are soon past it. */
@Tag("slow")
@Tag("split")
class OutageIT {
    private static Waymark waymark;
    private static Links links;
    private static List<ServiceProcess> replicas;

    @BeforeAll
    static void start() {
        waymark =
                Waymark.with(Map.of("WAYMARK_POLICY_REVOCATION_DEADLINE", "5s", "WAYMARK_CLICKS_DRAIN_TIMEOUT", "1s"));
        links = new Links(waymark);
        replicas = List.of(waymark.newReplica(Service.REDIRECT), waymark.newReplica(Service.REDIRECT));
        Wait.forEach(replicas, ServiceProcess::start);
    }

    @AfterAll
    static void stop() {
        replicas.forEach(ServiceProcess::close);
        waymark.close();
    }

    @BeforeEach
    void allIsWell() {
        replicas.forEach(replica ->
                List.of("postgres", "redis", "invalidations").forEach(server -> Links.awaitUp(replica, server, true)));
    }

    private static Outage outage(String kind, Part server) {
        return kind.equals("frozen") ? Outage.freeze(server) : Outage.stop(server);
    }

    private static void assertBothAnswer(String code, int status) {
        replicas.forEach(replica -> assertThat(Links.status(replica.port(), code))
                .as(replica.name())
                .isEqualTo(status));
    }

    @ParameterizedTest
    @ValueSource(strings = {"frozen", "stopped"})
    void withoutRedisEveryLinkRedirectsAndFewRequestsAskIt(String kind) {
        List<String> codes = links.makeMany(100, null);
        double asked = replicas.get(0).metric("waymark_lookup_keys_total", "source=redis");

        try (Outage redis = outage(kind, waymark.servers().redis())) {
            codes.forEach(code -> assertBothAnswer(code, 302));

            assertThat(replicas.get(0).metric("waymark_lookup_keys_total", "source=redis") - asked)
                    .isLessThanOrEqualTo(Runtime.getRuntime().availableProcessors());
            links.disable(codes.get(99));
            Instant deadline = Instant.now().plusSeconds(5);
            replicas.forEach(replica ->
                    Links.assertStopsBy(deadline, () -> Links.status(replica.port(), codes.get(99)) == 302));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"frozen", "stopped"})
    void withoutPostgresCachedLinksRedirectAndOthersGet503(String kind) {
        String cached = links.make();
        String uncached = links.make();
        assertBothAnswer(cached, 302);
        double stale = replicas.get(0).metric("waymark_redirect_stale_answers_total");

        try (Outage postgres = outage(kind, waymark.servers().postgres())) {
            assertBothAnswer(uncached, 503);
            assertBothAnswer("unknown-" + kind, 503);
            assertThat(Waymark.visitor(replicas.get(0)).get("/" + uncached).header("Retry-After"))
                    .isNotNull();
            Links.patiently().until(() -> {
                assertBothAnswer(cached, 302);
                return replicas.get(0).metric("waymark_redirect_stale_answers_total") > stale;
            });
        }
        allIsWell();
        assertBothAnswer(uncached, 302);
    }

    @Test
    void aCutConnectionIsReplacedWithoutAnOutage() {
        ServiceProcess replica = replicas.get(0);
        Sql mapping = waymark.sql(Database.MAPPING);
        String ours =
                " FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'waymark-redirect'";

        // A busy machine can miss the moment that a lookup waits for a new connection, so one round of several must
        // show it.
        Links.patiently().until(() -> {
            List<String> codes = links.makeMany(20, "cut");
            assertThat(mapping.number("SELECT count(pg_terminate_backend(pid))" + ours))
                    .isPositive();
            return codes.stream()
                            .filter(code -> Links.status(replica.port(), code) != 302)
                            .count()
                    <= 1;
        });
    }

    @Test
    void withKafkaFrozenClicksOutlastSigtermAndAHardKill() {
        String code = links.make();
        try (Outage kafka = Outage.freeze(waymark.servers().kafka())) {
            IntStream.range(0, 200).forEach(click -> assertBothAnswer(code, 302));
            replicas.get(0).stop();
            replicas.get(1).kill();
            Wait.forEach(replicas, ServiceProcess::start);
        }
        Links.patiently()
                .until(() -> replicas.stream().allMatch(replica -> replica.metric("waymark_spool_bytes") == 0));

        assertThat(links.clicks(code)).hasSize(400);
    }

    @Test
    void aReplicaStartsWithAllThreeServersStoppedAndRecoversByItself() {
        String cached = links.make();
        String uncached = links.make();
        ServiceProcess replica = replicas.get(0);
        replica.stop();
        assertThat(Links.status(replicas.get(1).port(), cached)).isEqualTo(302);

        try (Outage kafka = Outage.stop(waymark.servers().kafka());
                Outage redis = Outage.stop(waymark.servers().redis());
                Outage postgres = Outage.stop(waymark.servers().postgres())) {
            replica.start();

            assertThat(Links.status(replica.port(), uncached)).isEqualTo(503);
            assertThat(Links.status(replicas.get(1).port(), cached)).isEqualTo(302);
        }
        Links.patiently().until(() -> Links.status(replica.port(), uncached) == 302);
        Links.patiently()
                .until(() -> links.clicks(uncached).size() == 1
                        && links.clicks(cached).size() == 2);
    }
}
