package io.waymark.tools.bench;

import com.google.common.base.Stopwatch;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.StackException;
import io.waymark.stack.webhook.Receiver;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Whether a webhook keeps up with the clicks of a send, and how soon a lone click arrives. */
final class WebhookDelivery implements Scenario {
    private static final int LONE_CLICKS = 10;

    @Override
    public String name() {
        return "webhook";
    }

    @Override
    public void run(Bench bench) throws Exception {
        AtomicLong delivered = new AtomicLong();
        Set<String> messages = ConcurrentHashMap.newKeySet();
        try (Subject waymark = bench.install(Map.of(
                        "WAYMARK_POLICY_TRAFFIC", "per-recipient", "WAYMARK_WEBHOOKS_ALLOWED_NETWORKS", Part.HOST));
                Connection links = waymark.connect(Database.MAPPING);
                Receiver receiver = new Receiver(message -> {
                    delivered.addAndGet(
                            messages.add(message.id())
                                    ? message.json().at("/data/clicks").size()
                                    : 0);
                    return 204;
                })) {
            ServiceProcess create = waymark.start(Service.CREATE);
            ServiceProcess analytics = waymark.start(Service.ANALYTICS, Counting.ANALYTICS_JVM);
            ServiceProcess redirect = waymark.start(Service.REDIRECT, Rounds.REDIRECT_JVM);
            String workspace = waymark.get("/api/v1/me").required("workspace").asText();
            Send send = new Send(bench, links, workspace).add(Send.CLICKED, bench.links());
            List<String> codes = send.codes(Send.CLICKED);
            waymark.post("/api/v1/webhooks", Map.of("url", receiver.url(), "events", List.of("clicks")));

            Supplier<Wrk.Result> clicking = send.clickOnce(Wrk.of(redirect.url()), codes);
            Stopwatch taken = Stopwatch.createStarted();
            clicking.get().requireNoErrors();
            Rounds.requireAllClicksShipped(redirect);
            long clicks = (long) redirect.metric("waymark_clicks_shipped_total");
            Counting.await("the clicks", analytics, () -> Counting.counted(analytics) >= clicks);
            double counting = seconds(taken);
            Counting.await("the deliveries", create, () -> delivered.get() >= clicks);
            bench.report()
                    .atLeast("a send: the rate of delivery over that of counting", counting / seconds(taken), 0.8);
            bench.report().figure("  delivered a second", (double) clicks / seconds(taken));

            String code = Counting.shorten(waymark);
            double slowest = 0;
            for (int i = 1; i <= LONE_CLICKS; i++) {
                long wanted = clicks + i;
                taken.reset().start();
                Rounds.requireLocation(redirect, code, "https://example.org/counted");
                Counting.await("a lone click", create, () -> delivered.get() >= wanted);
                slowest = Math.max(slowest, seconds(taken));
            }
            bench.report().atMost("the slowest of 10 lone clicks to arrive, in seconds", slowest, 2);
            if (delivered.get() != clicks + LONE_CLICKS) {
                throw new StackException(delivered + " clicks were delivered, of " + (clicks + LONE_CLICKS) + ".");
            }
        }
    }

    private static double seconds(Stopwatch taken) {
        return (double) taken.elapsed().toMillis() / 1e3;
    }
}
