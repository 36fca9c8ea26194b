package io.waymark.tools.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What a list of many entries costs each redirect, and how a rescan of all links compares with making them. */
final class LargeBlocklist implements Scenario {
    private static final int BATCH = 10_000;
    private static final int HOSTS = 5_000;

    @Override
    public String name() {
        return "blocklist";
    }

    @Override
    public void run(Bench bench) throws Exception {
        Path feed = Files.writeString(bench.newFolder().resolve("feed.txt"), "");
        try (Subject waymark = bench.install(
                Map.of("WAYMARK_FEEDS_BENCH_SOURCE", feed.toString(), "WAYMARK_FEEDS_BENCH_FORMAT", "openphish"))) {
            waymark.start(Service.CREATE);
            Stopwatch making = Stopwatch.createStarted();
            String code = makeLinks(waymark, bench.links());
            double madeIn = making.elapsed().toMillis() / 1e3;

            ServiceProcess redirect = waymark.start(Service.REDIRECT);
            double heapBefore = redirect.liveHeapMegabytes();
            ServiceProcess abuse = waymark.start(Service.ABUSE);
            Files.write(
                    feed,
                    IntStream.range(0, bench.links())
                            .mapToObj(entry -> entry == 0 ? url(0) : otherEntry(entry))
                            .toList());
            waymark.post("/api/v1/abuse/feeds/bench/refresh", Map.of());
            double rescannedIn = awaitRescan(waymark, bench.links());
            abuse.stop();
            Blocklist published = snapshot(waymark, code);
            requireListLoaded(waymark, redirect, code);
            double heapAfter = redirect.liveHeapMegabytes();

            Report report = bench.report();
            report.figure("entries, and links", bench.links());
            report.atMost("the list in the redirect service's heap, MB", heapAfter - heapBefore, 32);
            reportLookups(report, published);
            report.figure("bytes a link, with its indexes", linkTableBytes(waymark) / (double) bench.links());
            report.figure("links made a second", bench.links() / madeIn);
            report.figure("links rescanned a second", bench.links() / rescannedIn);
            report.atMost("time to rescan, as a share of the time to make", rescannedIn / madeIn, 1);
        }
    }

    private static String url(int link) {
        return "https://www.shop" + link % HOSTS + ".example/orders/" + link + "?utm_source=sms&utm_medium=link";
    }

    /** Half are hosts and half are pages. One in fifty of the links' hosts has listed pages, as big sites do. */
    private static String otherEntry(int entry) {
        if (entry % 2 == 1) {
            return "phish" + entry + ".example";
        }
        return entry % 50 == 0
                ? "https://www.shop" + entry % HOSTS + ".example/u/" + entry
                : "https://site" + entry + ".example/login";
    }

    /** Returns the first link's code. */
    private static String makeLinks(Subject waymark, int count) throws IOException {
        List<String> firstCodes = new ArrayList<>();
        for (int from = 0; from < count; from += BATCH) {
            List<Map<String, String>> links = IntStream.range(from, Math.min(count, from + BATCH))
                    .mapToObj(link -> Map.of("url", url(link)))
                    .toList();
            firstCodes.add(waymark.post("/api/v1/links/batch", Map.of("campaign", "bench", "links", links))
                    .requiredAt("/results/0/link/code")
                    .asText());
        }
        return firstCodes.get(0);
    }

    /** Enables the listed link behind the services' backs, so that only the list in memory can stop it. */
    private static void requireListLoaded(Subject waymark, ServiceProcess redirect, String code) throws SQLException {
        try (Connection database = waymark.connect(Database.MAPPING);
                Statement statement = database.createStatement()) {
            statement.execute(
                    "UPDATE link SET status = 'active', disabled_by = NULL, version = version + 1 WHERE status = 'disabled'");
        }
        if (!Wait.until(Duration.ofSeconds(60), () -> isWarning(redirect.url() + "/" + code))) {
            throw new StackException("The redirect service has not loaded the list.");
        }
    }

    private static boolean isWarning(String shortUrl) {
        return HttpClient.newHttpClient()
                        .sendAsync(Http.request(shortUrl).build(), HttpResponse.BodyHandlers.discarding())
                        .join()
                        .statusCode()
                == 403;
    }

    /** In seconds. */
    private static double awaitRescan(Subject waymark, int links) throws IOException {
        Stopwatch waited = Stopwatch.createStarted();
        JsonNode pass = waymark.get("/api/v1/abuse/rescan");
        while (!pass.required("done").asBoolean() && waited.elapsed().toMinutes() < 30) {
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(200));
            pass = waymark.get("/api/v1/abuse/rescan");
        }
        if (pass.required("checked").asLong() != links) {
            throw new StackException("The rescan didn't check every link: " + pass);
        }
        return Duration.between(
                                Instant.parse(pass.required("startedAt").asText()),
                                Instant.parse(pass.required("finishedAt").asText()))
                        .toNanos()
                / 1e9;
    }

    private static Blocklist snapshot(Subject waymark, String listedCode) throws SQLException {
        try (Connection database = waymark.connect(Database.MAPPING);
                PreparedStatement query = database.prepareStatement(
                        "SELECT content, (SELECT array_agg(code) FROM link WHERE status = 'disabled') = ARRAY[?::text] FROM blocklist_snapshot")) {
            query.setString(1, listedCode);
            try (ResultSet row = query.executeQuery()) {
                if (!row.next() || !row.getBoolean(2)) {
                    throw new StackException("The rescan should have disabled the one listed link, and no other.");
                }
                return Blocklist.read(row.getBytes(1));
            }
        }
    }

    private static long linkTableBytes(Subject waymark) throws SQLException {
        try (Connection database = waymark.connect(Database.MAPPING);
                Statement query = database.createStatement();
                ResultSet row = query.executeQuery("SELECT pg_total_relation_size('link')")) {
            row.next();
            return row.getLong(1);
        }
    }

    /** Times the redirect service's one call on the published list here, since wrk's noise is larger than its cost. */
    private static void reportLookups(Report report, Blocklist list) {
        report.atMost(
                "CPU time a check, links to many hosts, microseconds",
                microsEach(list, IntStream.range(1, 200_000)),
                1);
        report.figure(
                "CPU time a check, hosts with listed pages, microseconds",
                microsEach(list, IntStream.range(1, 100_000).map(link -> link * 50)));
    }

    private static double microsEach(Blocklist list, IntStream links) {
        List<String> urls = links.mapToObj(LargeBlocklist::url).toList();
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long nanos = 0;
        // The last round counts; the others warm the JVM up.
        for (int round = 0; round < 8; round++) {
            long start = threads.getCurrentThreadCpuTime();
            if (urls.stream().anyMatch(list::lists)) {
                throw new StackException("A link that is not listed was blocked.");
            }
            nanos = threads.getCurrentThreadCpuTime() - start;
        }
        return nanos / 1e3 / urls.size();
    }
}
