package io.waymark.tools.bench;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Streams;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.StackException;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Exports and archives a table at two sizes in a small heap, then has nginx serve the larger archive. */
final class Archiving implements Scenario {
    private static final String DESTINATION = "https://example.org/a/page/of/ordinary/length?with=a&query=";

    /** In turn: a custom code, a custom one in Cyrillic, and two generated ones that differ only in case. */
    private static final String FILL = """
            INSERT INTO link (created_at, updated_at, case_sensitive, domain, folded, slot, code, workspace, url)
            SELECT now(), now(), n %% 4 > 1, 'localhost', lower(code COLLATE "C"), CASE WHEN n %% 4 = 3 THEN code ELSE '' END, code, 'group:bench', ? || n
            FROM generate_series(%d, %d) AS n, concat((ARRAY['promo-', 'меню-', 'aB', 'Ab'])[n %% 4 + 1], n / 4) AS code""";

    private static final String VISITS = """
            local starts = {"/PROMO-", "/%%D0%%BC%%D0%%B5%%D0%%BD%%D1%%8E-", "/aB", "/Ab"}
            local rest
            init = function() rest = wrk.format(nil, "/"):sub(#"GET /" + 1) end
            request = function()
              local n = math.random(0, %d)
              return "GET " .. starts[n %% 4 + 1] .. math.floor(n / 4) .. rest
            end
            """;

    @Override
    public String name() {
        return "archive";
    }

    @Override
    public void run(Bench bench) throws Exception {
        Path archive = bench.newFolder();
        int port = Ports.free();
        int tenth = Math.max(1, bench.links() / 10);
        try (Subject waymark = bench.install(Map.of())) {
            waymark.start(Service.CREATE).stop();
            waymark.start(Service.EXPORT, "-Xmx256m");
            fill(waymark, 0, tenth);
            // The first run only warms the JVM up.
            export(waymark, tenth);
            double smallExport = export(waymark, tenth);
            double smallArchive = archive(waymark, archive, port);
            fill(waymark, tenth, bench.links());
            compare(bench, "export", smallExport, export(waymark, bench.links()));
            compare(bench, "archive", smallArchive, archive(waymark, archive, port));
        }
        serve(bench, archive, port);
    }

    private static void compare(Bench bench, String what, double small, double large) {
        bench.report().figure(what + " of all links in a 256 MB heap, seconds", large);
        bench.report().atMost(what + ", as a multiple of a tenth's time", large / small, 12);
    }

    private static void fill(Subject waymark, int from, int to) throws SQLException {
        try (Connection database = waymark.connect(Database.MAPPING);
                PreparedStatement insert = database.prepareStatement(FILL.formatted(from, to - 1))) {
            insert.setString(1, DESTINATION);
            insert.execute();
        }
    }

    private static double export(Subject waymark, int links) throws IOException, InterruptedException {
        Stopwatch watch = Stopwatch.createStarted();
        HttpRequest request = waymark.request("/api/v1/exports/links?all=true")
                .version(HttpClient.Version.HTTP_1_1)
                .build();
        try (Stream<String> lines = HttpClient.newHttpClient()
                .send(request, HttpResponse.BodyHandlers.ofLines())
                .body()) {
            if (!Streams.findLast(lines).orElse("").endsWith("," + links)) {
                throw new StackException("The export doesn't end with its count of links.");
            }
        }
        return watch.elapsed().toMillis() / 1e3;
    }

    private static double archive(Subject waymark, Path folder, int port) {
        ProcessBuilder command = waymark.command(
                Service.EXPORT, "archive", "--out", folder.toString(), "--listen", Part.HOST + ":" + port);
        Stopwatch watch = Stopwatch.createStarted();
        Programs.run(command);
        return watch.elapsed().toMillis() / 1e3;
    }

    private static void serve(Bench bench, Path archive, int port) throws IOException, InterruptedException {
        double baseline = bench.onBareNginx(Wrk::of).perSecond();
        Path script = Files.writeString(bench.newFolder().resolve("visits.lua"), VISITS.formatted(bench.links() - 1));
        try (Nginx nginx = new Nginx(
                new Folder(bench.newFolder()),
                port,
                unused -> "include \"" + archive.resolve("waymark.conf") + "\";")) {
            Stopwatch loading = Stopwatch.createStarted();
            nginx.start();
            requireRedirect(nginx);
            bench.report()
                    .figure(
                            "nginx loads the archive, seconds",
                            loading.elapsed().toMillis() / 1e3);
            bench.report().figure("nginx holds, MB", nginx.residentMegabytes());
            double rate = Wrk.of("http://" + nginx.address() + "/")
                    .with("-s", script.toString())
                    .run(bench.duration())
                    .requireNoErrors()
                    .perSecond();
            bench.report().figure("nginx, bare return 302, a second", baseline);
            bench.report().atLeast("random links, logged, as a share of bare nginx", rate / baseline, 0.5);
        }
    }

    private static void requireRedirect(Nginx nginx) throws IOException, InterruptedException {
        HttpResponse<Void> answer = HttpClient.newHttpClient()
                .send(
                        Http.request("http://" + nginx.address() + "/PROMO-0").build(),
                        HttpResponse.BodyHandlers.discarding());
        if (!answer.headers().allValues("Location").equals(List.of(DESTINATION + 0))) {
            throw new StackException("nginx answered " + answer.statusCode() + " for a link of the archive.");
        }
    }
}
