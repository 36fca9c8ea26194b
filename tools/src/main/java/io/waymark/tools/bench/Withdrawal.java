package io.waymark.tools.bench;

import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import java.io.IOException;
import java.net.URL;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;

/** How soon a cached link stops on two replicas after it is disabled, while a large send is going in. */
final class Withdrawal implements Scenario {
    private static final String URL = "https://example.org/withdrawn";
    private static final int WITHDRAWALS = 20;
    private static final int BATCH_LINKS = 10_000;

    private final HttpClient visitor = HttpClient.newHttpClient();

    @Override
    public String name() {
        return "withdraw";
    }

    @Override
    public void run(Bench bench) throws Exception {
        try (Subject waymark = bench.install(Map.of())) {
            waymark.start(Service.CREATE);
            List<ServiceProcess> replicas = List.of(
                    waymark.start(Service.REDIRECT), waymark.installation().newReplica(Service.REDIRECT));
            replicas.get(1).start();
            Object batch = Map.of(
                    "campaign",
                    "send",
                    "links",
                    Collections.nCopies(Math.min(BATCH_LINKS, bench.links()), Map.of("url", URL)));
            waymark.post("/api/v1/links/batch", batch);
            AtomicBoolean done = new AtomicBoolean();
            FutureTask<Integer> send = new FutureTask<>(() -> {
                int batches = 0;
                for (; !done.get(); batches++) {
                    waymark.post("/api/v1/links/batch", batch);
                }
                return batches;
            });
            new Thread(send).start();
            double slowest = 0;
            try {
                for (int i = 0; i < WITHDRAWALS; i++) {
                    slowest = Math.max(slowest, secondsToStop(waymark, replicas));
                }
            } finally {
                done.set(true);
            }
            bench.report().figure("batches made meanwhile", send.get());
            bench.report().atMost("slowest of " + WITHDRAWALS + " withdrawals, seconds", slowest, 1);
        }
    }

    /** From sending the request, so the create service's own time counts. */
    private double secondsToStop(Subject waymark, List<ServiceProcess> replicas)
            throws IOException, InterruptedException {
        String code = waymark.post("/api/v1/links", Map.of("url", URL))
                .required("code")
                .asText();
        for (ServiceProcess replica : replicas) {
            Rounds.requireLocation(replica, code, URL);
        }
        long began = System.nanoTime();
        waymark.post("/api/v1/links/localhost/" + code + "/disable", Map.of());
        for (ServiceProcess replica : replicas) {
            HttpRequest visit = Http.request(replica.url() + "/" + code).build();
            if (!Wait.until(
                    Duration.ofMinutes(1),
                    () -> visitor.sendAsync(visit, HttpResponse.BodyHandlers.discarding())
                                    .join()
                                    .statusCode()
                            == 403)) {
                throw new StackException(code + " still redirects past the deadline. See " + replica.logFile());
            }
        }
        return (System.nanoTime() - began) / 1e9;
    }
}
