package io.waymark.cli.bench;

import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import java.io.IOException;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A send: each link is clicked once, in random order, so no cache helps and the database answers every request. */
final class ColdLinks implements Scenario {
    /** A larger table is sampled. */
    private static final int MOST_CLICKED = 1_000_000;

    /** Each request is built ahead. After the last, wrk interrupts itself, which makes it report the time it really took. */
    private static final String SCRIPT = """
            local ffi = require("ffi")
            ffi.cdef("int kill(int, int); int getpid();")
            local requests, sent = {}, 0
            function init()
              for code in io.lines([==[%s]==]) do requests[#requests + 1] = wrk.format(nil, "/" .. code) end
            end
            function request()
              sent = sent + 1
              if sent == #requests then wrk.thread:stop(); ffi.C.kill(ffi.C.getpid(), 2) end
              return requests[math.min(sent, #requests)]
            end
            """;

    @Override
    public String name() {
        return "cold";
    }

    @Override
    public void run(Bench bench) throws Exception {
        try (Subject waymark = bench.install(Map.of());
                Connection database = waymark.connect(Database.MAPPING)) {
            waymark.start(Service.CREATE).stop();
            int clicked = Math.min(bench.links(), MOST_CLICKED);
            fill(database, bench.links(), clicked / 2);
            List<String> warmUp = codes(database, "warm-up", clicked);
            List<String> send = codes(database, "send", clicked);
            for (String traffic : List.of("per-recipient", "mixed")) {
                waymark.installation().service(Service.REDIRECT).with("WAYMARK_POLICY_TRAFFIC", traffic);
                ServiceProcess redirect = waymark.start(Service.REDIRECT, Rounds.REDIRECT_JVM);
                clickOnce(bench, redirect, warmUp).get().requireNoErrors();
                Rounds rounds = new Rounds(bench, redirect);
                for (List<String> part :
                        Lists.partition(send, IntMath.divide(send.size(), Rounds.COUNT, RoundingMode.CEILING))) {
                    rounds.add(clickOnce(bench, redirect, part));
                }
                Rounds.requireLocation(redirect, send.get(0), url(send.get(0)));
                Rounds.requireAllClicksInKafka(redirect);
                redirect.stop();
                rounds.report("each link once, " + traffic, traffic.equals("mixed") ? 0.25 : 0.35);
            }
        }
    }

    private static String url(String code) {
        return "https://example.org/offers/spring?utm_source=sms&utm_campaign=spring-sale&recipient=" + code;
    }

    /** Straight into the table: how fast the API makes links is another scenario. */
    static void fill(Connection database, int links, int forWarmUp) throws SQLException {
        try (PreparedStatement insert = database.prepareStatement("""
                INSERT INTO link (created_at, updated_at, case_sensitive, per_recipient, domain, folded, slot, code, workspace, url, campaign)
                SELECT now(), now(), true, true, 'localhost', lower(code), '', code, 'group:bench', ? || code,
                       CASE WHEN i <= ? THEN 'send' ELSE 'warm-up' END
                FROM generate_series(1, ?) i, left(translate(encode(sha256(int4send(i)), 'base64'), '+/', ''), 7) code
                ORDER BY lower(code) COLLATE "C"
                ON CONFLICT DO NOTHING""");
                Statement settle = database.createStatement()) {
            insert.setString(1, url(""));
            insert.setInt(2, links);
            insert.setInt(3, links + forWarmUp);
            insert.execute();
            settle.execute("VACUUM ANALYZE link");
            settle.execute("CHECKPOINT");
        }
    }

    static List<String> codes(Connection database, String campaign, int most) throws SQLException {
        try (PreparedStatement query =
                database.prepareStatement("SELECT code FROM link WHERE campaign = ? ORDER BY random() LIMIT ?")) {
            query.setString(1, campaign);
            query.setInt(2, most);
            List<String> codes = new ArrayList<>();
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    codes.add(rows.getString(1));
                }
            }
            return codes;
        }
    }

    static Supplier<Wrk.Result> clickOnce(Bench bench, ServiceProcess redirect, List<String> codes) throws IOException {
        Path folder = bench.newFolder();
        Path script = Files.writeString(
                folder.resolve("once.lua"), SCRIPT.formatted(Files.write(folder.resolve("codes"), codes)));
        return () -> Wrk.of(redirect.url()).with("-s", script.toString()).run(Duration.ofMinutes(5));
    }
}
