package io.waymark.system.limits;

import static io.waymark.system.limits.Trying.JSON;
import static io.waymark.system.limits.Trying.MB;
import static io.waymark.system.limits.Trying.accepted;
import static io.waymark.system.limits.Trying.announce;
import static io.waymark.system.limits.Trying.firstAnswers;
import static io.waymark.system.limits.Trying.get;
import static io.waymark.system.limits.Trying.holding;
import static io.waymark.system.limits.Trying.joined;
import static io.waymark.system.limits.Trying.newOperator;
import static io.waymark.system.limits.Trying.padded;
import static io.waymark.system.limits.Trying.refused;
import static io.waymark.system.limits.Trying.statuses;
import static io.waymark.system.limits.Trying.stillAnswers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Iterables;
import io.restassured.response.Response;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.Shape;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Limits on how much happens at once, or in a day. Those that are settings are tried at lower values. */
@Tag("slow")
@Tag("long")
class CrowdLimitsIT {
    private static Waymark waymark;

    @BeforeAll
    static void install() {
        waymark = Waymark.with(Map.of(
                        "WAYMARK_REDIRECT_MOST_CONNECTIONS", "50",
                        "WAYMARK_LIMITS_SOURCE_LINKS", "100",
                        "WAYMARK_IMPORTS_DAILY_LINKS", "100"))
                .start(Service.REDIRECT, Service.EXPORT);
    }

    @AfterAll
    static void remove() {
        waymark.close();
    }

    @Test
    void connectionsPastTheLimitAreClosedUnansweredUntilOthersEnd() {
        IntFunction<List<RawRequest>> open =
                count -> Stream.generate(() -> new RawRequest(waymark.service(Service.REDIRECT), "GET /robots.txt"))
                        .limit(count)
                        .toList();
        List<RawRequest> first = open.apply(45);
        assertThat(first).allMatch(request -> request.answer().status() == 200);

        List<RawRequest> more = open.apply(300);
        assertThat(more).filteredOn(request -> request.answer().status() != 0).hasSizeLessThanOrEqualTo(5);

        Iterables.concat(first, more).forEach(RawRequest::close);
        await().untilAsserted(() -> stillAnswers(waymark, Service.REDIRECT));
    }

    @Test
    void theLargestBatchesAtOnceAreTakenInTurnOrRefused() {
        User sender = newOperator();
        List<RawRequest> batches = Stream.generate(() ->
                        announce(waymark.service(Service.CREATE), "POST /api/v1/links/batch", sender, JSON, 30 * MB))
                .limit(24)
                .toList();

        batches.forEach(batch -> batch.send(padded("{\"links\": [{\"url\": \"example.org\"}]}", 30 * MB)));

        assertThat(statuses(batches).keySet()).contains(200).isSubsetOf(200, 429);
        stillAnswers(waymark, Service.CREATE);
    }

    @Test
    void threeDownloadsRunForAWorkspaceAndEightInAll() throws SQLException {
        assertThat(downloads(Collections.nCopies(30, User.fresh()), 27)).isEqualTo(Map.of(200, 3L, 429, 27L));

        List<User> many = Stream.generate(User::fresh)
                .limit(4)
                .flatMap(user -> Collections.nCopies(8, user).stream())
                .toList();
        assertThat(downloads(many, 24)).isEqualTo(Map.of(200, 8L, 429, 24L));
        stillAnswers(waymark, Service.EXPORT);
    }

    private static Map<Integer, Long> downloads(List<User> users, int tooMany) throws SQLException {
        List<RawRequest> downloads;
        users.forEach(User::token);
        try (Connection slowTable = holding(waymark.sql(Database.MAPPING), "LOCK TABLE link")) {
            downloads = users.stream()
                    .map(user -> get(waymark.service(Service.EXPORT), "/api/v1/exports/links", user))
                    .toList();
            firstAnswers(downloads, tooMany).forEach(answer -> refused(answer, 429, "3 for a workspace and 8 in all"));
        }
        return statuses(downloads);
    }

    @Test
    void twentyJobsWait() {
        Supplier<Response> archive =
                () -> waymark.as(User.ADMIN).body(Map.of("format", "table")).post("/api/v1/archives");
        Sql jobs = waymark.sql(Database.EXPORT);
        Sql leases = waymark.sql(Waymark.SHAPE == Shape.SPLIT ? Database.EXPORT : Database.MAPPING);

        // As another replica would, that is busy with a job.
        leases.update(
                "INSERT INTO job_lease (name, held_until) VALUES ('jobs next', 'infinity') ON CONFLICT (name) DO UPDATE SET holder = NULL, held_until = 'infinity'");
        Stream.generate(archive).limit(20).forEach(Trying::accepted);
        Stream.generate(archive).limit(20).forEach(answer -> refused(answer, 429, "20 jobs"));
        jobs.update("DELETE FROM job");
        leases.update("DELETE FROM job_lease");
        stillAnswers(waymark, Service.EXPORT);
    }

    @Test
    void aWorkspaceHasAHundredUnprovedClaims() {
        User user = User.fresh();
        IntFunction<Response> claim = i ->
                waymark.as(user).body(Map.of("name", "claim" + i + ".example")).post("/api/v1/domains");

        IntStream.range(0, 100).mapToObj(claim).forEach(Trying::accepted);
        IntStream.range(100, 110).mapToObj(claim).forEach(answer -> refused(answer, 409, "100 unproved claims"));
    }

    @Test
    void aSourceMakesOnlySoManyLinksADayOverAllItsAccounts() {
        IntFunction<Response> batch = count -> waymark.as(User.fresh())
                .header("X-Forwarded-For", "198.51.100.7")
                .body(Map.of("links", Collections.nCopies(count, Map.of("url", "example.org"))))
                .post("/api/v1/links/batch");

        refused(batch.apply(10_000), 429, "100 ");
        accepted(batch.apply(100));
        refused(batch.apply(1), 429, "100 ");
    }

    @Test
    void aWorkspaceImportsOnlySoManyLinksADayAndPreviewsTwiceAsMany() {
        tryDailyImports(false, 100);
        tryDailyImports(true, 200);
    }

    private static void tryDailyImports(boolean dryRun, int most) {
        User user = User.fresh();
        IntFunction<Response> file = rows -> waymark.as(user)
                .contentType("text/csv")
                .body("url,code\n" + joined(rows, "\n", i -> "example.org,moved-" + rows + "-" + i))
                .post("/api/v1/imports?dryRun=" + dryRun);

        refused(file.apply(5_000), 429, most + " ");
        assertThat(accepted(file.apply(most)).getInt("imported")).isEqualTo(most);
        refused(file.apply(1), 429, most + " ");
    }
}
