package io.waymark.tools.bench;

import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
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
import java.util.function.Supplier;

/** The links of a send, which are each clicked once, in random order. */
final class Send {
    static final String CLICKED = "send";
    static final String WARM_UP = "warm-up";

    /** A larger table is sampled. */
    static final int MOST_CLICKED = 1_000_000;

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

    private final Bench bench;
    private final Connection database;
    private final String workspace;
    private int added;

    Send(Bench bench, Connection database) {
        this(bench, database, "group:bench");
    }

    Send(Bench bench, Connection database, String workspace) {
        this.workspace = workspace;
        this.bench = bench;
        this.database = database;
    }

    static String url(String code) {
        return "https://example.org/offers/spring?utm_source=sms&utm_campaign=spring-sale&recipient=" + code;
    }

    /** Straight into the table: how fast the API makes links is another scenario. */
    Send add(String campaign, int links) throws SQLException {
        try (PreparedStatement insert = database.prepareStatement("""
                INSERT INTO link (created_at, updated_at, case_sensitive, per_recipient, domain, folded, slot, code, workspace, url, campaign)
                SELECT now(), now(), true, true, 'localhost', lower(code), '', code, ?, ? || code, ?
                FROM generate_series(?, ?) i, left(translate(encode(sha256(int4send(i)), 'base64'), '+/', ''), 7) code
                ORDER BY lower(code) COLLATE "C"
                ON CONFLICT DO NOTHING""");
                Statement settle = database.createStatement()) {
            insert.setString(1, workspace);
            insert.setString(2, url(""));
            insert.setString(3, campaign);
            insert.setInt(4, added + 1);
            insert.setInt(5, added + links);
            insert.execute();
            settle.execute("VACUUM ANALYZE link");
            settle.execute("CHECKPOINT");
        }
        added += links;
        return this;
    }

    List<String> codes(String campaign) throws SQLException {
        try (PreparedStatement query =
                database.prepareStatement("SELECT code FROM link WHERE campaign = ? ORDER BY random() LIMIT ?")) {
            query.setString(1, campaign);
            query.setInt(2, Math.min(bench.links(), MOST_CLICKED));
            List<String> codes = new ArrayList<>();
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    codes.add(rows.getString(1));
                }
            }
            return codes;
        }
    }

    Supplier<Wrk.Result> clickOnce(Wrk wrk, List<String> codes) throws IOException {
        Path folder = bench.newFolder();
        Path script = Files.writeString(
                folder.resolve("once.lua"), SCRIPT.formatted(Files.write(folder.resolve("codes"), codes)));
        return () -> wrk.with("-s", script.toString()).run(Duration.ofMinutes(5));
    }

    /** Starts the redirect service under this traffic policy, warms it up, measures it, and stops it. */
    Rounds measure(Subject waymark, String traffic) throws IOException, SQLException, InterruptedException {
        waymark.installation().service(Service.REDIRECT).with("WAYMARK_POLICY_TRAFFIC", traffic);
        ServiceProcess redirect = waymark.start(Service.REDIRECT, Rounds.REDIRECT_JVM);
        Wrk wrk = EveryFeature.visits(redirect.url());
        for (List<String> part : inRounds(codes(WARM_UP))) {
            clickOnce(wrk, part).get().requireNoErrors();
        }
        List<String> clicked = codes(CLICKED);
        Rounds rounds = new Rounds(bench, redirect);
        for (List<String> part : inRounds(clicked)) {
            rounds.add(clickOnce(wrk, part));
        }
        Rounds.requireLocation(redirect, clicked.get(0), url(clicked.get(0)));
        Rounds.requireAllClicksShipped(redirect);
        redirect.stop();
        return rounds;
    }

    private static List<List<String>> inRounds(List<String> codes) {
        return Lists.partition(codes, IntMath.divide(codes.size(), Rounds.COUNT, RoundingMode.CEILING));
    }
}
