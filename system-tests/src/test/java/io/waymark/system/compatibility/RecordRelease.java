package io.waymark.system.compatibility;

import static io.waymark.system.compatibility.Reading.EDITOR;
import static io.waymark.system.compatibility.Reading.OPERATOR;
import static io.waymark.system.compatibility.Reading.VISITOR;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.Storage;
import io.waymark.stack.process.Programs;
import io.waymark.testkit.Outage;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Writes a {@link Release}'s files. It runs only when named, as docs/contributing.md shows, and needs {@code pg_dump}. */
class RecordRelease {
    private static final ObjectWriter JSON = new ObjectMapper().writerWithDefaultPrettyPrinter();
    /** Comments, psql's own commands, and a setting that older servers lack. */
    private static final String NOT_PORTABLE = "(?m)^(--.*|\\\\(un)?restrict .*|SET transaction_timeout .*)\n+";

    /** These have rows only while some work is under way. Only release 1.0 used {@code job}. */
    private static final Set<String> PASSING = Set.of("job_lease", "stale_day", "erasure_link", "erased_link", "job");

    private final List<Reading> readings = new ArrayList<>();
    private final List<String> emptyTables = new ArrayList<>();

    @Test
    void record() throws IOException {
        Release release =
                new Release(requireNonNull(System.getProperty("waymark.release"), "-Dwaymark.release=VERSION"));
        Files.createDirectories(release.folder());
        try (Waymark waymark = Sample.emptyInstallation()) {
            write(release.openApi(), OpenApiIT.documentOf(waymark));
            Instant yesterday = Instant.now().truncatedTo(ChronoUnit.DAYS).minus(Duration.ofDays(1));
            Sample sample = new Sample(waymark);
            sample.makeDomains();
            sample.makeLinks();
            String key = sample.makeKey();
            String secret = sample.makeAnonymousLink();
            sample.click();
            SampleRouting routing = new SampleRouting(waymark, sample);
            routing.makeLinksUnderAWebhook();
            routing.click();
            String shared = routing.share();
            SamplePeople people = new SamplePeople(waymark, sample);
            String teamKey = people.makeTeam();
            people.eraseARecipient();
            sample.moderate();
            sample.prepareTheEnd();
            sample.poolCodes();
            try (Outage unused = Outage.freeze(waymark.servers().kafka())) {
                sample.link("{'url': 'example.com/unsent', 'code': 'unsent'}");
                for (Database database : Database.values()) {
                    Files.writeString(release.dump(database), dump(waymark, database));
                }
            }
            String range = "?from=" + yesterday + "&to=" + yesterday.plus(Duration.ofDays(3));
            read(
                    waymark,
                    teamKey,
                    "/api/v1/",
                    "links",
                    "stats/links/localhost/moved" + range,
                    "stats/shared/" + shared + range);
            readTheApi(waymark, key, secret, range);
            // Visits come last, since they add to the stats.
            read(waymark, VISITOR, "localhost/", "SPRING?a=1", "sms1", "nobodys", "cleared", "reported");
            read(waymark, VISITOR, "localhost/", "paused", "deleted", "appealed", "listed", "swept");
            read(
                    waymark,
                    VISITOR,
                    "localhost/",
                    "guarded",
                    "soon",
                    "once",
                    "help/docs/a?b",
                    "ruled",
                    "moved",
                    "erased");
            read(waymark, VISITOR, "go.example/", "", "GR%C3%96SSE", "Ab", "aB", "ab", "over");
            write(release.readings(), readings);
            assertThat(emptyTables).as("tables that Sample leaves empty").isEmpty();
        }
    }

    /** Nothing that is kept only for a time is read: it will be gone when the readings are taken again. */
    private void readTheApi(Waymark waymark, String key, String secret, String range) throws IOException {
        read(waymark, EDITOR, Sample.LINKS, "", "?status=deleted", "/localhost/spring/history");
        read(
                waymark,
                EDITOR,
                "/api/v1/",
                "keys",
                "campaigns",
                "domains/go.example",
                "webhooks",
                "stats/links/localhost/ruled" + range);
        read(waymark, key, "/api/v1/", "me", "stats/links/localhost/spring" + range);
        read(waymark, EDITOR, "/api/v1/stats/", "campaigns/sms" + range, "campaigns/sms/clicked", "workspace" + range);
        read(waymark, secret, Sample.LINKS, "/localhost/nobodys");
        read(waymark, OPERATOR, "/api/v1/abuse/", "queue", "blocklist", "allowlist", "sweeps");
        read(waymark, OPERATOR, "/api/v1/abuse/", "audit?subject=localhost/appealed");
        read(
                waymark,
                OPERATOR,
                "/api/v1/",
                "workspaces/group:team",
                "workspaces/group:spam",
                "sunset",
                "sunset/checklist");
        assertThat(readings)
                .allSatisfy(
                        reading -> assertThat(reading.answer().path("status").asInt())
                                .as(reading.toString())
                                .isEqualTo(200));
    }

    private void read(Waymark waymark, String caller, String base, String... targets) throws IOException {
        for (String target : targets) {
            readings.add(Reading.take(waymark, caller, base + target));
        }
    }

    private String dump(Waymark waymark, Database database) {
        Service owner = database.owner();
        Storage storage = waymark.installation().storage();
        ProcessBuilder pgDump = new ProcessBuilder(
                Programs.require("pg_dump"),
                "--no-owner",
                "--rows-per-insert=100",
                "postgresql://" + owner.role() + "@"
                        + waymark.servers().postgres().address() + "/" + storage.databaseName(database));
        pgDump.environment().putAll(Map.of("PGPASSWORD", storage.password(owner), "PGTZ", "UTC"));
        String sql = Programs.run(pgDump).replaceAll(NOT_PORTABLE, "");
        waymark.sql(database).rows("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").stream()
                .map(row -> row.get("tablename").toString())
                .filter(table -> !PASSING.contains(table) && !sql.contains("INSERT INTO public." + table + " "))
                .forEach(emptyTables::add);
        return sql;
    }

    private static void write(Path file, Object value) throws IOException {
        Files.writeString(file, JSON.writeValueAsString(value) + "\n");
    }
}
