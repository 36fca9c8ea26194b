package io.waymark.tools.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Stopwatch;
import com.google.common.collect.Lists;
import io.waymark.core.code.Base62;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;

/** One large send through the batch API, against bare inserts of like rows into the same table, in alternate rounds. */
final class BatchCreation implements Scenario {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int ROUNDS = 10;
    private static final int LARGEST_BATCH = 10_000;
    private static final String BARE_INSERT = """
            INSERT INTO link (domain, folded, slot, code, url, external_id, created_at, updated_at, workspace, campaign, case_sensitive, per_recipient)
            SELECT 'localhost', lower(code), '', code, url, id, now(), now(), ?, 'send', true, true
            FROM unnest(?::text[], ?::text[], ?::text[]) AS given (code, url, id) ON CONFLICT DO NOTHING""";

    @Override
    public String name() {
        return "batch";
    }

    @Override
    public void run(Bench bench) throws Exception {
        int perRound = Math.max(1, bench.links() / ROUNDS);
        try (Subject waymark = bench.install(Map.of())) {
            ServiceProcess create = waymark.start(Service.CREATE, "-Xmx512m");
            Stopwatch api = Stopwatch.createUnstarted();
            Stopwatch bare = Stopwatch.createUnstarted();
            double firstPageAtATenth = 0;
            try (Connection database = waymark.connect(Database.MAPPING)) {
                for (int round = 0; round < ROUNDS; round++) {
                    List<List<Integer>> batches = Lists.partition(
                            IntStream.range(round * perRound, (round + 1) * perRound)
                                    .boxed()
                                    .toList(),
                            LARGEST_BATCH);
                    for (List<Integer> recipients : batches) {
                        send(waymark, recipients, api);
                    }
                    awaitEmptyOutbox(database);
                    for (List<Integer> recipients : batches) {
                        insertBare(database, recipients, bare);
                    }
                    if (round == 0) {
                        firstPageAtATenth = firstPageMillis(waymark);
                    }
                }
            }
            int links = perRound * ROUNDS;
            if (waymark.get("/api/v1/campaigns/send").required("links").asInt() != links) {
                throw new StackException("The campaign does not have its " + links + " links.");
            }
            double firstPage = firstPageMillis(waymark);
            Report report = bench.report();
            report.figure("bare INSERT … SELECT unnest, rows a second", links / seconds(bare));
            report.figure("batch API in a 512 MB heap, links a second", links / seconds(api));
            report.atLeast("batch API, as a share of the bare insert", seconds(bare) / seconds(api), 0.5);
            report.figure("first page of the list, ms", firstPage);
            report.atMost("first page, against that at a tenth of the links", firstPage / firstPageAtATenth, 2);
            report.figure("create service, resident MB", create.residentMegabytes());
        }
    }

    private static void send(Subject waymark, List<Integer> recipients, Stopwatch time) throws IOException {
        List<Map<String, String>> links = recipients.stream()
                .map(n -> Map.of("url", url(n), "externalId", id(n)))
                .toList();
        HttpRequest.Builder request = waymark.request("/api/v1/links/batch")
                .header("Content-Type", "application/json")
                .header("Idempotency-Key", "from-" + recipients.get(0))
                .POST(HttpRequest.BodyPublishers.ofByteArray(
                        JSON.writeValueAsBytes(Map.of("campaign", "send", "links", links))));
        time.start();
        String answer = Http.send(request);
        time.stop();
        if (!JSON.readTree(answer).findValuesAsText("url").equals(Lists.transform(recipients, BatchCreation::url))) {
            throw new StackException("A batch was not answered with its links, in order.");
        }
    }

    private static void insertBare(Connection database, List<Integer> recipients, Stopwatch time) throws SQLException {
        Random random = new Random(recipients.get(0));
        try (PreparedStatement insert = database.prepareStatement(BARE_INSERT)) {
            insert.setString(1, "user:" + new UUID(0, 0));
            // Sorted, as the service's are: it is quicker.
            insert.setObject(
                    2,
                    recipients.stream()
                            .map(n -> Base62.random(random, 7))
                            .sorted(String.CASE_INSENSITIVE_ORDER)
                            .toArray(String[]::new));
            insert.setObject(3, recipients.stream().map(BatchCreation::url).toArray(String[]::new));
            insert.setObject(4, recipients.stream().map(BatchCreation::id).toArray(String[]::new));
            time.start();
            insert.executeUpdate();
            time.stop();
        }
    }

    /** So that the relay's work doesn't slow the bare inserts. */
    private static void awaitEmptyOutbox(Connection database) {
        if (!Wait.until(Duration.ofMinutes(1), () -> isOutboxEmpty(database))) {
            throw new StackException("The link events did not reach Kafka.");
        }
    }

    private static boolean isOutboxEmpty(Connection database) {
        try (Statement query = database.createStatement();
                ResultSet rows = query.executeQuery("SELECT 1 FROM outbox LIMIT 1")) {
            return !rows.next();
        } catch (SQLException failure) {
            throw new StackException("Cannot read the outbox.", failure);
        }
    }

    /** The median of the last third, since the rest warms the JVM up. */
    private static double firstPageMillis(Subject waymark) {
        long[] nanos = new long[900];
        for (int i = 0; i < nanos.length; i++) {
            long start = System.nanoTime();
            Http.send(waymark.request("/api/v1/links"));
            nanos[i] = System.nanoTime() - start;
        }
        return Arrays.stream(nanos).skip(600).sorted().toArray()[150] / 1e6;
    }

    private static double seconds(Stopwatch time) {
        return time.elapsed().toNanos() / 1e9;
    }

    private static String url(int recipient) {
        return "https://shop.example.com/orders/" + (100_000_000 + recipient)
                + "/tracking?utm_source=sms&utm_campaign=spring";
    }

    private static String id(int recipient) {
        return "customer-" + recipient;
    }
}
