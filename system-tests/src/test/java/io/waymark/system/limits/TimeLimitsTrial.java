package io.waymark.system.limits;

import static io.waymark.system.limits.Trying.JSON;
import static io.waymark.system.limits.Trying.KB;
import static io.waymark.system.limits.Trying.accepted;
import static io.waymark.system.limits.Trying.announce;
import static io.waymark.system.limits.Trying.firstAnswers;
import static io.waymark.system.limits.Trying.get;
import static io.waymark.system.limits.Trying.holding;
import static io.waymark.system.limits.Trying.padded;
import static io.waymark.system.limits.Trying.refused;
import static io.waymark.system.limits.Trying.statuses;
import static io.waymark.system.limits.Trying.stillAnswers;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.base.Stopwatch;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Part;
import io.waymark.testkit.Outage;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The limits that take a minute of waiting to reach. Its name keeps it out of every build: docs/limits.md has the command. */
class TimeLimitsTrial {
    private static final String IMPORT = "POST /api/v1/imports";
    private static final Service[] SERVICES = {Service.CREATE, Service.REDIRECT, Service.ANALYTICS, Service.EXPORT};

    private static Waymark waymark;

    @BeforeAll
    static void install() {
        waymark = Waymark.with(Map.of()).start(SERVICES);
    }

    @AfterAll
    static void remove() {
        waymark.close();
    }

    @AfterEach
    void everyServiceStillAnswers() {
        Stream.of(SERVICES).forEach(service -> stillAnswers(waymark, service));
    }

    @Test
    void aCallThatTheDatabaseHoldsUpIsEnded() throws SQLException {
        Part create = waymark.service(Service.CREATE);
        try (Connection links = holding(waymark.sql(Database.MAPPING), "LOCK TABLE link");
                Connection stats = holding(waymark.sql(Database.ANALYTICS), "LOCK TABLE link_total")) {
            List<RawRequest> calls = List.of(
                    get(create, "/api/v1/links", User.ADMIN),
                    announce(create, "POST /api/v1/links", User.ADMIN, JSON, KB)
                            .send(padded("{\"url\": \"example.org\"}", KB)),
                    get(waymark.service(Service.ANALYTICS), "/api/v1/stats/top", User.ADMIN));

            assertThat(statuses(calls)).isEqualTo(Map.of(503, 3L));
        }
    }

    @Test
    void oneImportOfAWorkspaceRunsAndOthersGiveUpWaiting() throws SQLException {
        byte[] file = "url,code\nexample.org,waiting\n".getBytes(UTF_8);
        try (Connection links = holding(waymark.sql(Database.MAPPING), "LOCK TABLE link")) {
            List<RawRequest> imports = Stream.generate(
                            () -> announce(waymark.service(Service.CREATE), IMPORT, User.ADMIN, "text/csv", file.length)
                                    .send(List.of(file)))
                    .limit(17)
                    .toList();

            assertThat(firstAnswers(imports, 17))
                    .filteredOn(answer -> answer.status() == 429)
                    .hasSizeGreaterThan(10)
                    .allSatisfy(answer -> refused(answer, 429, "waited 45 s"));
            imports.forEach(RawRequest::close);
        }
    }

    @Test
    void aClientThatFallsSilentIsCutOffAndIsNoFault() throws IOException {
        ServiceProcess create = waymark.service(Service.CREATE);
        int logged = create.log().length();
        try (Socket idle =
                new Socket(Part.HOST, waymark.service(Service.REDIRECT).port())) {
            Stopwatch open = Stopwatch.createStarted();
            RawRequest stalled =
                    announce(create, IMPORT, User.ADMIN, "text/csv", 200 * KB).send(padded("url,code\n", 100 * KB));
            RawRequest hangingUp =
                    announce(create, IMPORT, User.ADMIN, "text/csv", 200 * KB).send(padded("url,code\n", 100 * KB));
            Path uploads = Path.of(create.environment().get("WAYMARK_DATA_DIR"), "bodies");
            await().until(() -> Folder.list(uploads).size() == 2);
            hangingUp.close();

            assertThat(stalled.answerAndClose().status()).isZero();
            assertThat(open.elapsed()).isGreaterThan(Duration.ofSeconds(59));
            idle.setSoTimeout(120_000);
            assertThat(idle.getInputStream().read()).isEqualTo(-1);
            assertThat(open.elapsed()).isGreaterThan(Duration.ofSeconds(74));
            await().untilAsserted(() -> assertThat(uploads).isEmptyDirectory());
        }
        assertThat(create.log().substring(logged)).doesNotContain("A request failed");
    }

    @Test
    void aLongJobKeepsItsReplicaUntilThatHangs() throws SQLException {
        Sql jobs = waymark.sql(Database.EXPORT);
        Callable<List<Map<String, Object>>> job = () -> jobs.rows("SELECT state, attempts FROM job");
        try (ServiceProcess second = waymark.newReplica(Service.EXPORT);
                Connection slowTable = holding(waymark.sql(Database.MAPPING), "LOCK TABLE link")) {
            accepted(waymark.as(User.ADMIN).body(Map.of("format", "table")).post("/api/v1/archives"));
            await().until(job, is("running", 1));
            second.start();
            await().during(Duration.ofSeconds(45)).until(job, is("running", 1));

            try (Outage hanging = Outage.freeze(waymark.service(Service.EXPORT))) {
                slowTable.rollback();
                await().until(job, is("done", 2));
            }
        }
    }

    private static Predicate<List<Map<String, Object>>> is(String state, int attempts) {
        return List.of(Map.of("state", state, "attempts", attempts))::equals;
    }
}
