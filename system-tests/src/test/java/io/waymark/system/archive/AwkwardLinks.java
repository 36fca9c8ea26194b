package io.waymark.system.archive;

import io.waymark.core.blocklist.Blocklist;
import io.waymark.core.code.ShortCode;
import io.waymark.core.url.Destination;
import io.waymark.core.url.PathSegment;
import io.waymark.system.archive.Visitor.Ask;
import io.waymark.testkit.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Links that a web server's configuration could get wrong, and the requests that would show it. */
final class AwkwardLinks {
    static final String OTHER = "a-second-short-domain-whose-name-is-too-long-for-a-cache-line.example";

    private static final String HOSTILE =
            "https://example.org/$uri;'x'?a=${host}&b={env.HOME}&c={$HOME}&d=\\\\n\\{x\\}&e=$1$$&f={{destination}}#';\\";

    private final Sql table;
    private final List<Ask> asks = new ArrayList<>();

    /** Rows go straight into the table: the API would not make twins on demand, or links that are already expired. */
    AwkwardLinks(Sql table) {
        this.table = table;
        table.update(
                "INSERT INTO short_domain (name, home_url, not_found_url) VALUES (?, ?, ?)",
                OTHER,
                HOSTILE,
                "https://example.org/lost?$a={b}");
        addCodes();
        addDestinations();
        addStates();
        ask(
                "/",
                "/robots.txt",
                "/favicon.ico",
                "/unknown",
                "/unknown+",
                "/manifest.json",
                "/table/links.jsonl.gz",
                "/waymark.conf",
                "/pages/gone.en.html");
        ask(
                "/%09go%09https:example.org%09%09%09",
                "/x%0A%09go%09https:example.org%09%09%09", "/x%0Ax%09go%09https:example.org%09%09%09%0A/x");
        for (String host : List.of(
                "LOCALHOST:8443",
                "localhost.",
                "127.0.0.1:80",
                "[::1]",
                "unknown.example",
                OTHER,
                OTHER.toUpperCase(Locale.ROOT))) {
            Stream.of("/", "/docs", "/aBcDeF1")
                    .forEach(path -> asks.add(Ask.get(path).on(host)));
        }
        asks.addAll(List.of(
                new Ask("HEAD", "localhost", "/docs", "en"),
                new Ask("DELETE", "localhost", "/docs", "en"),
                new Ask("GET", "localhost", "/disabled", "zh-TW,zh;q=0.9,en;q=0.8"),
                new Ask("GET", "localhost", "/deleted", "de,en;q=0.8,zh;q=0.5")));
    }

    List<Ask> asks() {
        return asks;
    }

    private void addCodes() {
        for (String twin : List.of("aBcDeF1", "AbCdEf1", "abcdef1")) {
            add(twin, true, "https://example.org/" + twin + "?" + "t".repeat(2_000), "");
        }
        add("OnlyOne", true, "https://example.org/one", "");
        for (String custom : List.of(
                "docs",
                "docs.",
                "c++",
                "MENU1",
                "v1.2_notes~x",
                "한글",
                "Straße",
                "Меню",
                "Café",
                "$a{b}\"c\\;'d",
                "default",
                "~x",
                "x❤\uFE0F",
                "y❤",
                "both❤",
                "both❤\uFE0F",
                "長".repeat(255))) {
            add(custom, false, "https://example.org/custom/" + PathSegment.encode(custom), "");
        }
        add("docs", false, "https://example.org/other-domain", "", OTHER);
        Stream.of(
                        "ABCDEF1",
                        "onlyone",
                        "OnlyOne.",
                        "OnlyOne+",
                        "menu1",
                        "Menu1)",
                        "docs/",
                        "docs).",
                        "docs。",
                        "docs ",
                        "docs\u00A0",
                        "menu1&utm_source=news",
                        "menu1&more",
                        "X❤",
                        "y❤\uFE0F.",
                        "docs+",
                        "docs+.",
                        "c+",
                        "c+++",
                        "STRASSE",
                        "strasse",
                        "STRAßE",
                        "мЕнЮ",
                        "МЕНЮ",
                        "CAFE\u0301",
                        "cAfÉ",
                        "\u1112\u1161\u11ab\u1100\u1173\u11af",
                        "v1X2_notes~x")
                .forEach(spelling -> ask(
                        "/" + PathSegment.encode(spelling).replace("%2F", "/").replace("%2B", "+")));
        ask("/%64ocs", "/%2564ocs", "/docs?ignored=1");
    }

    private void addDestinations() {
        Map<String, String> urls = Map.of(
                "hostile", HOSTILE,
                "long", "https://example.org/?" + "${x}\\&".repeat(1_361),
                "mail", "mailto:\"a b\"<c>@example.org?body=One%0D%0ATwo",
                "plain", "https://example.org/5",
                "hash", "https://example.org/#111/222?x",
                "open", "https://example.org/?");
        urls.forEach((name, url) -> {
            for (boolean caseSensitive : List.of(true, false)) {
                String code = name + caseSensitive;
                add(code, caseSensitive, url, "");
                add("f" + code, caseSensitive, url, "forward_query = true");
                ask("/" + code + "+", "/f" + code + "?", "/f" + code + "?ref=mail&x={env.HOME}&y=$host%20a+b");
            }
        });
    }

    private void addStates() {
        Map.of(
                        "disabled", "status = 'disabled', disabled_by = 'owner', expires_at = now()",
                        "deleted", "status = 'deleted', url = NULL",
                        "wiped", "status = 'expired', url = NULL",
                        "expired", "expires_at = now()",
                        "expiring", "expires_at = now() + interval '1 day'",
                        "distant", "expires_at = '9999-01-01'",
                        "retiring", "retires_at = now() + interval '1 day'",
                        "retired", "retires_at = now()")
                .forEach((code, state) -> add(code, false, HOSTILE, state));
        add("taken-down", false, HOSTILE, "status = 'disabled', disabled_by = 'moderator'");
        add("guide/Set-up", false, "https://example.org/nested", "");
        ask("/guide/set-up", "/guide/Set-up/", "/guide/set-up+", "/guide/other");
        add("listed", false, "https://listed.example/", "");
        add("cleared", false, "https://listed.example/", "cleared = true");
        ask("/disabled+", "/deleted+", "/retiring+", "/expired.");
        table.update("UPDATE blocklist_snapshot SET version = 1, content = ?", (Object)
                Blocklist.builder(1).block("listed.example").build().toBytes());
    }

    void add(String code, boolean caseSensitive, String url, String state) {
        add(code, caseSensitive, url, state, "localhost");
    }

    private void add(String code, boolean caseSensitive, String url, String state, String domain) {
        String folded = ShortCode.fold(code);
        table.update(
                """
                INSERT INTO link (created_at, updated_at, case_sensitive, domain, folded, slot, code, workspace, url)
                SELECT now(), now(), ?, ?, ?, CASE WHEN EXISTS (SELECT FROM link WHERE domain = ? AND folded = ?) THEN ? ELSE '' END, ?, 'group:team', ?""",
                caseSensitive,
                domain,
                folded,
                domain,
                folded,
                code,
                code,
                Destination.stored(url).href());
        if (!state.isEmpty()) {
            table.update("UPDATE link SET " + state + " WHERE domain = ? AND folded = ?", domain, folded);
        }
        asks.add(Ask.get("/" + PathSegment.encode(code)).on(domain));
    }

    private void ask(String... paths) {
        Stream.of(paths).map(Ask::get).forEach(asks::add);
    }
}
