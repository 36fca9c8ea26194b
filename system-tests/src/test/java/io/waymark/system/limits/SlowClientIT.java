package io.waymark.system.limits;

import static io.waymark.system.limits.Trying.JSON;
import static io.waymark.system.limits.Trying.KB;
import static io.waymark.system.limits.Trying.MB;
import static io.waymark.system.limits.Trying.accepted;
import static io.waymark.system.limits.Trying.announce;
import static io.waymark.system.limits.Trying.firstAnswers;
import static io.waymark.system.limits.Trying.get;
import static io.waymark.system.limits.Trying.holding;
import static io.waymark.system.limits.Trying.padded;
import static io.waymark.system.limits.Trying.post;
import static io.waymark.system.limits.Trying.refused;
import static io.waymark.system.limits.Trying.statuses;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Folder;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A client that stalls or hangs up keeps nothing from anyone, and one that is merely busy is served. */
@Tag("slow")
@Tag("both")
class SlowClientIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final String BATCH = "{\"links\": [{\"url\": \"example.org\"}]}";

    private final ServiceProcess create = WAYMARK.service(Service.CREATE);
    private final Path bodies = Path.of(create.environment().get("WAYMARK_DATA_DIR"), "bodies");
    private final User user = User.fresh();

    @Test
    void stalledImportsHoldUpNoOtherImport() throws IOException {
        String route = "/api/v1/imports?dryRun=true";
        List<RawRequest> stalled = Stream.generate(() ->
                        announce(create, "POST " + route, user, "text/csv", MB).send(padded("url,code\n", 100 * KB)))
                .limit(20)
                .toList();
        firstAnswers(stalled, 2).forEach(answer -> refused(answer, 429, "imports"));

        accepted(post(create, route, User.fresh(), "text/csv", "url,code\nexample.org,stalled\n"));

        stalled.forEach(RawRequest::close);
        await().untilAsserted(() -> accepted(post(create, route, user, "text/csv", "url,code\n")));
        await().until(() -> Folder.list(bodies).isEmpty());
    }

    @Test
    void stalledBatchesHoldUpNoOtherBatchAndEndWhenTheirBodiesDo() throws IOException {
        List<RawRequest> stalled = Stream.generate(
                        () -> announce(create, "POST /api/v1/links/batch", user, JSON, 25 * MB + 1)
                                .send(padded(BATCH, 25 * MB)))
                .limit(3)
                .toList();
        await().until(() -> stalled.stream().anyMatch(RawRequest::isAnswered)
                || Folder.list(bodies).stream()
                                .mapToLong(file -> file.toFile().length())
                                .sum()
                        > 74 * MB);

        accepted(post(create, "/api/v1/links/batch", User.fresh(), JSON, BATCH + " ".repeat(MB)));
        accepted(post(create, "/api/v1/links/batch", user, JSON, BATCH));

        assertThat(stalled).noneMatch(RawRequest::isAnswered);
        stalled.forEach(batch -> batch.send(List.of("\n".getBytes(UTF_8))));
        assertThat(statuses(stalled)).isEqualTo(Map.of(200, 3L));
        await().until(() -> Folder.list(bodies).isEmpty());
    }

    @ParameterizedTest
    @CsvSource({"CREATE, /api/v1/links, 110, 6", "EXPORT, /api/v1/exports/links, 22, 3"})
    void callsWhoseClientsHungUpGiveTheirSlotsBack(Service service, String path, int calls, int tooMany)
            throws SQLException {
        ServiceProcess server = WAYMARK.service(service);
        try (Connection lock = holding(WAYMARK.sql(Database.MAPPING), "LOCK TABLE link")) {
            List<RawRequest> abandoned =
                    Stream.generate(() -> get(server, path, user)).limit(calls).toList();
            firstAnswers(abandoned, tooMany);
            abandoned.forEach(RawRequest::close);
        }

        await().untilAsserted(() -> assertThat(statuses(Stream.generate(() -> get(server, path, user))
                        .limit(calls - tooMany)
                        .toList()))
                .containsOnlyKeys(200));
    }

    @Test
    void fiftyCreationsAtOnceWaitForTheirTurn() {
        List<RawRequest> creations = Stream.generate(() -> announce(create, "POST /api/v1/links", user, JSON, KB)
                        .send(padded("{\"url\": \"example.org\"}", KB)))
                .limit(50)
                .toList();

        assertThat(statuses(creations)).isEqualTo(Map.of(201, 50L));
    }
}
