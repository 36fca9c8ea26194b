package io.waymark.system.redirect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.Wait;
import io.waymark.system.console.Chromium;
import io.waymark.system.tools.Nginx;
import io.waymark.system.tools.Tool;
import io.waymark.testkit.Standby;
import io.waymark.testkit.Waymark;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The deadline against all that could break it at once, and the promptness of the usual case. */
@Tag("tools")
@Tag("split")
class RevocationIT {
    private static final Duration DEADLINE = Duration.ofSeconds(10);

    private static Waymark waymark;
    private static Links links;
    private static Standby standby;
    private static List<ServiceProcess> replicas;

    /** One replica reads from a standby, and the other's clock is an hour slow. Caches after them get 3 s and 3 s. */
    @BeforeAll
    static void start() {
        waymark = Waymark.with(Map.of(
                "WAYMARK_POLICY_REVOCATION_DEADLINE", "10s",
                "WAYMARK_POLICY_REPEAT_CLICK_WINDOW", "3s",
                "WAYMARK_POLICY_CLICK_STATS", "best-effort",
                "WAYMARK_POLICY_CDN_CACHING", "true",
                "WAYMARK_REDIRECT_STATUS", "301",
                "WAYMARK_TRUSTED_PROXIES", ""));
        links = new Links(waymark);
        waymark.start(Service.CREATE);
        standby = waymark.newStandby();
        String faketime = Programs.run(Programs.require("faketime"), "-m", "-f", "-1h", "printenv", "LD_PRELOAD")
                .strip();
        replicas = List.of(
                waymark.newReplica(Service.REDIRECT)
                        .with("WAYMARK_MAPPING_DB_REPLICA_URL", standby.url(Database.MAPPING)),
                waymark.newReplica(Service.REDIRECT)
                        .with("LD_PRELOAD", faketime)
                        .with("FAKETIME", "-1h")
                        .with("FAKETIME_DONT_FAKE_MONOTONIC", "1")
                        .with("FAKETIME_FORCE_MONOTONIC_FIX", "0"));
        Wait.forEach(replicas, ServiceProcess::start);
        replicas.forEach(replica -> Links.awaitUp(replica, "invalidations", true));
    }

    @AfterAll
    static void stop() {
        replicas.forEach(ServiceProcess::close);
        standby.close();
        waymark.close();
    }

    private static boolean anyRedirects(String code) {
        return replicas.stream()
                .map(replica -> Links.status(replica.port(), code))
                .toList()
                .contains(301);
    }

    @Test
    void aRedirectSaysHowLongEachCacheMayKeepIt() {
        String code = links.make();

        Links.patiently()
                .untilAsserted(() -> Waymark.visitor(replicas.get(1))
                        .get("/" + code)
                        .then()
                        .statusCode(301)
                        .header("Cache-Control", "public, s-maxage=3, max-age=3"));
    }

    @Test
    void theDeadlineHoldsWithTheMessageLostTheStandbyBehindAndAnOldRowWrittenBack() {
        String code = links.make();
        byte[] key = (waymark.prefix() + ":l:localhost/" + code.toLowerCase(Locale.ROOT)).getBytes(UTF_8);
        Links.patiently()
                .until(() ->
                        standby.sql(Database.MAPPING).number("SELECT count(*) FROM link WHERE code = ?", code) == 1);
        try (var redis = waymark.redis()) {
            byte[] oldRow = Links.patiently().until(() -> anyRedirects(code) ? redis.get(key) : null, Objects::nonNull);
            standby.pauseReplay();
            String madeSince = links.make();
            assertThat(Links.status(replicas.get(0).port(), madeSince))
                    .as("confirmed on the primary")
                    .isEqualTo(301);

            Instant withdrawn = links.disableSilently(code);

            // The service's own share: the other six seconds belong to the caches after it.
            Links.assertStopsBy(withdrawn.plusSeconds(4), () -> {
                redis.set(key, oldRow);
                return anyRedirects(code);
            });
            assertThat(replicas.get(0).metric("waymark_lookup_keys_total", "source=replica"))
                    .isPositive();
        } finally {
            standby.resumeReplay();
        }
    }

    @Test
    void aBrowserBehindACachingProxyStopsWithinTheDeadline(@TempDir Path profile) {
        try (Tool cdn = Nginx.caching(replicas.get(0))) {
            String code = links.make();
            waymark.sql(Database.MAPPING)
                    .update("UPDATE link SET url = ? WHERE code = ?", "http://" + cdn.address() + Nginx.LANDING, code);
            BooleanSupplier arrives = () -> openInChromium(profile, "http://localhost:" + cdn.port() + "/" + code)
                    .contains("Arrived");
            assertThat(arrives.getAsBoolean()).isTrue();
            Links.patiently()
                    .until(() ->
                            "HIT".equals(Waymark.visitor(cdn).get("/" + code).header("X-Cache")));

            Instant withdrawn = links.disableSilently(code);

            Links.assertStopsBy(withdrawn.plus(DEADLINE), arrives);
            assertThat(openInChromium(profile, "http://localhost:" + cdn.port() + "/" + code))
                    .contains("paused");
        }
    }

    /** Each run has the same profile, and so the same cache on disk. */
    private static String openInChromium(Path profile, String url) {
        List<String> command = new ArrayList<>(List.of(Programs.require("chromium"), "--headless", "--lang=en"));
        command.addAll(Chromium.OFFLINE);
        command.addAll(List.of("--user-data-dir=" + profile, "--dump-dom", url));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        return Programs.run(new ProcessBuilder(command));
    }

    @Test
    void aPrivatePeerThatIsPlainlyAProxyIsWarnedOfAndNotLimited() {
        ServiceProcess replica = replicas.get(1);

        assertThat(IntStream.range(0, 150)
                        .map(i -> Links.status(replica.port(), "unknown" + i, "X-Forwarded-For: 203.0.113.7")))
                .containsOnly(404);
        assertThat(replica.log()).containsOnlyOnce("WAYMARK_TRUSTED_PROXIES");
    }
}
