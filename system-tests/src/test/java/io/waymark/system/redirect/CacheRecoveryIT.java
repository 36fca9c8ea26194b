package io.waymark.system.redirect;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.core.blocklist.Blocklist;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.testkit.Outage;
import io.waymark.testkit.Waymark;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a replica makes of its caches when the database is put back to an older state, or is not there at all. */
@Tag("slow")
@Tag("split")
@Tag("long")
class CacheRecoveryIT {
    private static Waymark waymark;
    private static Links links;
    private static ServiceProcess redirect;

    @BeforeAll
    static void start() {
        waymark =
                Waymark.with(Map.of("WAYMARK_POLICY_REVOCATION_DEADLINE", "5s", "WAYMARK_LOOKUP_CACHE_DEADLINE", "2s"));
        links = new Links(waymark);
        redirect = waymark.service(Service.REDIRECT);
    }

    @AfterAll
    static void stop() {
        waymark.close();
    }

    @BeforeEach
    void allIsWell() {
        Links.awaitUp(redirect, "postgres", true);
        Links.awaitUp(redirect, "invalidations", true);
        Links.patiently().until(() -> status("nothing") == 404);
    }

    private static int status(String code) {
        return Links.status(redirect.port(), code);
    }

    private static boolean isInRedis(String code) {
        try (var redis = waymark.redis()) {
            return redis.exists(waymark.prefix() + ":l:localhost/" + code);
        }
    }

    private static void makeAndCache(String code, String url) {
        links.make(Map.of("code", code, "url", url));
        Links.patiently().until(() -> status(code) == 302 && isInRedis(code));
    }

    @Test
    void aLinkWhoseChangeWasRolledBackIsCachedAgain() {
        makeAndCache("changed", Links.DESTINATION);
        links.disable("changed");
        Links.patiently().until(() -> status("changed") == 403);

        waymark.sql(Database.MAPPING)
                .update("UPDATE link SET status = 'active', disabled_by = NULL, version = 1 WHERE code = 'changed'");

        Links.patiently().until(() -> status("changed") == 302);
        Links.patiently().until(() -> {
            double lookups = redirect.metric("waymark_lookup_keys_total");
            assertThat(IntStream.range(0, 10).map(visit -> status("changed"))).containsOnly(302);
            return redirect.metric("waymark_lookup_keys_total") == lookups;
        });
    }

    @Test
    void aLinkWhoseCreationWasRolledBackDoesNotReturnInAnOutage() {
        makeAndCache("forgotten", Links.DESTINATION);

        waymark.sql(Database.MAPPING).update("DELETE FROM link WHERE code = 'forgotten'");

        Links.patiently().until(() -> status("forgotten") == 404 && !isInRedis("forgotten"));
        try (Outage postgres = Outage.stop(waymark.servers().postgres())) {
            Links.awaitUp(redirect, "postgres", false);
            assertThat(status("forgotten")).isIn(404, 503);
        }
    }

    @Test
    void aReplicaThatStartsWithoutPostgresWarnsOfAListedLinkInRedis() {
        makeAndCache("listed", "https://bad.example/");
        makeAndCache("harmless", Links.DESTINATION);
        // Large enough to go to Redis in several parts.
        Blocklist.Builder list = Blocklist.builder(1).block("bad.example");
        IntStream.range(0, 150_000).forEach(i -> list.block("host" + i + ".example"));
        waymark.sql(Database.MAPPING).update("UPDATE blocklist_snapshot SET version = 1, content = ?", (Object)
                list.build().toBytes());
        Links.patiently().until(() -> status("listed") == 403);
        try (var redis = waymark.redis()) {
            Links.patiently().until(() -> redis.strlen(waymark.prefix() + ":{blocklist}") > 1 << 20);
        }

        try (Outage postgres = Outage.stop(waymark.servers().postgres());
                ServiceProcess late = waymark.newReplica(Service.REDIRECT)) {
            late.start();
            Links.awaitUp(late, "redis", true);

            assertThat(Links.status(late.port(), "listed")).isEqualTo(403);
            assertThat(Links.status(late.port(), "harmless")).isEqualTo(302);
        }
    }
}
