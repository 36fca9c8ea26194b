package io.waymark.system.create;

import static io.waymark.system.create.Account.LINKS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.Sql;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** What a list reads as its workspace grows, by PostgreSQL's own count of rows and index entries. */
@Tag("slow")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("long")
class ListScalingIT {
    private static final Waymark WAYMARK = Waymark.with(Map.of()).start(Service.CREATE);
    private static final Sql MAPPING = WAYMARK.sql(Database.MAPPING);
    private static final Account OWNER = Account.fresh(WAYMARK);
    private static final String WORKSPACE = "user:" + OWNER.user().subject();
    private static final Duration TO_BUILD = Duration.ofMinutes(1);

    /** Each query, and the links on its first page. */
    private static final Map<String, Integer> QUERIES = Map.ofEntries(
            Map.entry("status=active", 50),
            Map.entry("status=expired", 50),
            Map.entry("status=disabled", 50),
            Map.entry("status=deleted", 50),
            Map.entry("tag=old", 50),
            Map.entry("q=budget", 50),
            Map.entry("q=臺北", 50),
            Map.entry("q=nowhere", 0),
            Map.entry("q=example", 50),
            Map.entry("q=c1503x", 1),
            Map.entry("campaign=first", 50),
            Map.entry("externalId=id1503", 1));

    private static Map<String, Long> whenSmall = Map.of();

    @BeforeAll
    static void growTenfold() {
        MAPPING.update("ALTER TABLE link SET (autovacuum_enabled = false)");
        await().atMost(TO_BUILD).until(() -> hasSearchIndex("link"));
        addLinks(1, 3_000);
        MAPPING.update("""
                UPDATE link SET
                    title = CASE WHEN n % 10 = 0 THEN 'Annual budget report' WHEN n % 10 = 5 THEN '臺北' END,
                    tags = CASE WHEN n % 2 = 0 THEN '{old}'::text[] END,
                    campaign = 'first',
                    status = CASE n % 20 WHEN 1 THEN 'disabled' WHEN 2 THEN 'deleted' WHEN 3 THEN 'expired' ELSE 'active' END,
                    url = CASE WHEN n % 20 NOT IN (2, 3) THEN url END,
                    expires_at = CASE WHEN n % 100 = 15 THEN now() - interval '1 hour' END,
                    retires_at = CASE WHEN n % 100 = 7 THEN now() - interval '1 hour' END
                FROM generate_series(1, 1500) AS n WHERE domain = 'localhost' AND folded = 'c' || n || 'x'""");
        whenSmall = reads();
        addLinks(3_001, 30_000);
    }

    @AfterAll
    static void close() {
        WAYMARK.close();
    }

    @Test
    @Order(1)
    void tenTimesTheLinksTakeAboutAsManyReads() {
        assertAboutAsMany(reads());
    }

    @Test
    @Order(2)
    void pagesThatComeFromIndexesHoldEachMatchOnce() {
        Map.of(
                        "status=expired", "status = 'expired' OR least(expires_at, retires_at) < now()",
                        "tag=old&q=report", "'old' = ANY (tags) AND title LIKE '%report'")
                .forEach((query, condition) -> assertThat(allPages(query))
                        .as(query)
                        .hasSizeGreaterThan(100)
                        .isEqualTo(
                                MAPPING
                                        .rows("SELECT code FROM link WHERE " + condition + " ORDER BY created_at DESC")
                                        .stream()
                                        .map(row -> row.get("code"))
                                        .toList()));
    }

    @Test
    @Order(3)
    void aBuildHoldsUpNoWriteOrSearchAndStartsAgainAfterACrash() throws SQLException {
        String build = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'CREATE INDEX CONC%'";
        try (Connection slowWriter = MAPPING.connect();
                Statement statement = slowWriter.createStatement()) {
            statement.execute("BEGIN; DROP INDEX link_by_trigram; COMMIT; BEGIN; LOCK link IN ROW EXCLUSIVE MODE");
            await().atMost(TO_BUILD)
                    .until(() -> MAPPING.number("SELECT count(*) " + build + " AND wait_event = 'virtualxid'") > 0);

            Account.fresh(WAYMARK).shorten("https://example.com/meanwhile");
            assertThat(OWNER.listed("q", "budget")).hasSize(50);
            MAPPING.rows("SELECT pg_terminate_backend(pid, 10000) " + build);
            assertThat(hasSearchIndex("link")).isFalse();
        }

        await().atMost(TO_BUILD).until(() -> hasSearchIndex("link"));
    }

    @Test
    @Order(4)
    void theReadModelForCitusGetsTheSameIndexes() throws IOException {
        MAPPING.update("SET ROLE waymark_create; "
                + Files.readString(Waymark.checkout().resolve("deploy/citus/read-model.sql")));
        await().atMost(TO_BUILD).until(() -> hasSearchIndex("workspace_link"));

        assertAboutAsMany(reads());
    }

    @Test
    @Order(5)
    void aCommonStatusIsNotLookedForAmongNewerLinks() {
        MAPPING.update("UPDATE installation SET read_model = false");
        MAPPING.update("UPDATE link SET status = 'deleted' WHERE created_at < '2020-01-20'");
        MAPPING.update("VACUUM ANALYZE link");

        assertThat(reads("status=deleted", 50)).isLessThan(500);
    }

    private static void assertAboutAsMany(Map<String, Long> whenLarge) {
        assertSoftly(softly -> whenLarge.forEach((query, reads) ->
                softly.assertThat(reads).as(query).isPositive().isLessThan(whenSmall.get(query) * 3 / 2 + 200)));
    }

    /** One in five is shared, and the rest are of a send that will expire. */
    private static void addLinks(int from, int to) {
        MAPPING.update("""
                INSERT INTO link (domain, folded, slot, code, url, external_id, created_at, updated_at, expires_at,
                    workspace, campaign, case_sensitive, per_recipient)
                SELECT 'localhost', 'c' || n || 'x', '', 'c' || n || 'x', 'https://example.com/' || n, 'id' || n,
                    '2020-01-01'::timestamptz + n * interval '1 minute', now(), now() + interval '1 day', ?, 'later', false, n % 5 > 0
                FROM generate_series(?, ?) AS n""", WORKSPACE, from, to);
    }

    private static Map<String, Long> reads() {
        MAPPING.update("VACUUM ANALYZE link");
        Map<String, Long> reads = new LinkedHashMap<>();
        QUERIES.forEach((query, links) -> reads.put(query, reads(query, links)));
        return reads;
    }

    private static long reads(String query, int links) {
        long before = readsSoFar();
        // The service may first take a connection that was just ended.
        JsonPath page = await().pollDelay(Duration.ZERO)
                .until(() -> OWNER.call().get(LINKS + "?" + query), answer -> answer.statusCode() == 200)
                .jsonPath();
        assertThat(page.getList("links")).as(query).hasSize(links);
        return readsSoFar() - before;
    }

    /** A connection reports its counts seconds late, unless it ends. */
    private static long readsSoFar() {
        String others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
        List<Map<String, Object>> ended = MAPPING.rows("SELECT pid, pg_terminate_backend(pid) " + others);
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .until(() -> MAPPING.rows("SELECT pid " + others).stream()
                        .noneMatch(alive ->
                                ended.stream().anyMatch(row -> row.get("pid").equals(alive.get("pid")))));
        return MAPPING.number("""
                SELECT (SELECT sum(seq_tup_read) FROM pg_stat_user_tables WHERE relname IN ('link', 'workspace_link'))
                    + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes WHERE relname IN ('link', 'workspace_link'))""");
    }

    private static List<String> allPages(String query) {
        List<String> codes = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            JsonPath page = OWNER.get(LINKS + "?" + query + "&limit=20&cursor=" + cursor);
            codes.addAll(page.getList("links.code"));
            cursor = page.getString("nextCursor");
        }
        return codes;
    }

    private static boolean hasSearchIndex(String table) {
        return MAPPING.number(
                        "SELECT count(*) FROM pg_index WHERE indexrelid = to_regclass(?) AND indisvalid",
                        table + "_by_trigram")
                > 0;
    }
}
