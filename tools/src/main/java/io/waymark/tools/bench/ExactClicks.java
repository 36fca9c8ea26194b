package io.waymark.tools.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.installation.Storage;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.admin.Admin;

/** Clicks over two redirect replicas, through a Kafka outage, a restart, two kills and a replay, count exactly once. */
final class ExactClicks implements Scenario {
    private static final int PARTS = 4;
    private static final int PIPELINED = 8;
    private static final String REQUEST =
            "GET /%s HTTP/1.1\r\nHost: localhost\r\nUser-Agent: Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0\r\n\r\n";

    @Override
    public String name() {
        return "exact";
    }

    @Override
    public void run(Bench bench) throws Exception {
        try (Subject waymark = bench.install(Map.of());
                ServiceProcess second = waymark.installation().newReplica(Service.REDIRECT)) {
            waymark.start(Service.CREATE);
            String code = Counting.shorten(waymark);
            ServiceProcess analytics = waymark.start(Service.ANALYTICS, Counting.ANALYTICS_JVM);
            List<ServiceProcess> replicas = List.of(waymark.start(Service.REDIRECT), second);
            second.start();
            int share = Math.max(1, bench.links() / PARTS / replicas.size());
            long clicks = (long) share * PARTS * replicas.size();
            Runnable part = () -> Wait.forEach(replicas, replica -> click(replica, code, share));

            killWhileCounting(analytics, part);
            Part kafka = waymark.installation().storage().servers().kafka();
            kafka.stop();
            try {
                part.run();
                second.stop();
                second.start();
                part.run();
            } finally {
                kafka.start();
            }
            killWhileCounting(analytics, part);

            Counting.await(
                    "the spools",
                    analytics,
                    () -> replicas.stream().allMatch(replica -> replica.metric("waymark_spool_bytes") == 0));
            bench.report().figure("clicks made", (double) clicks);
            bench.report().figure("counted", (double) awaitExactly(waymark, code, clicks));

            rewind(waymark.installation().storage(), analytics);
            Counting.await(
                    "the replay",
                    analytics,
                    () -> analytics.metric("waymark_analytics_clicks_skipped_total", "reason=duplicate")
                                    + (double) Counting.counted(analytics)
                            >= (double) clicks);
            bench.report()
                    .figure("counted after a replay of the whole topic", (double) awaitExactly(waymark, code, clicks));
        }
    }

    private static void killWhileCounting(ServiceProcess analytics, Runnable load) {
        long before = Counting.counted(analytics);
        CompletableFuture<Void> running = CompletableFuture.runAsync(load, task -> new Thread(task).start());
        Counting.await(
                "counting",
                analytics,
                () -> running.isCompletedExceptionally() || Counting.counted(analytics) > before);
        analytics.kill();
        running.join();
        analytics.start();
    }

    private static long awaitExactly(Subject waymark, String code, long clicks) throws SQLException {
        Wait.until(Duration.ofMinutes(2), () -> shown(waymark, code) >= clicks);
        Counting.requireStored(waymark, clicks);
        long shown = shown(waymark, code);
        if (shown != clicks) {
            throw new StackException(clicks + " clicks were made, but the stats show " + shown + ".");
        }
        return shown;
    }

    private static long shown(Subject waymark, String code) {
        try {
            return waymark.get("/api/v1/stats/links/localhost/" + code)
                    .required("clicks")
                    .asLong();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Without its offsets the group starts from the beginning. They can go once its killed members have timed out. */
    private static void rewind(Storage storage, ServiceProcess analytics) {
        analytics.stop();
        try (Admin kafka = storage.servers().kafkaAdmin()) {
            Counting.await(
                    "the group to empty",
                    analytics,
                    () -> kafka.deleteConsumerGroups(List.of(storage.name() + ".analytics"))
                            .all()
                            .toCompletionStage()
                            .handle((deleted, failure) -> failure == null)
                            .toCompletableFuture()
                            .join());
        }
        analytics.start();
    }

    /** wrk can't stop at an exact number of requests. */
    private static void click(ServiceProcess replica, String code, int clicks) {
        try (Socket socket = new Socket(Part.HOST, replica.port())) {
            socket.setSoTimeout(30_000);
            BufferedReader answers = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            String request = REQUEST.formatted(code);
            for (int done = 0; done < clicks; done += PIPELINED) {
                int now = Math.min(PIPELINED, clicks - done);
                socket.getOutputStream().write(request.repeat(now).getBytes(UTF_8));
                for (int i = 0; i < now; i++) {
                    readRedirect(answers);
                }
            }
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    private static void readRedirect(BufferedReader answers) throws IOException {
        String line = answers.readLine();
        if (line == null || !line.startsWith("HTTP/1.1 302")) {
            throw new StackException("A click was answered with " + line + ".");
        }
        while (line != null && !line.isEmpty()) {
            line = answers.readLine();
        }
    }
}
