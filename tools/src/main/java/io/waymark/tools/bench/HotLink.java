package io.waymark.tools.bench;

import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Part;
import io.waymark.stack.server.Servers;
import java.net.URL;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** One viral link, with every click going to Kafka: with analytics running, with it paused, and with all servers frozen. */
final class HotLink implements Scenario {
    private static final String URL = "https://example.org/a/page/of/ordinary/length?with=a&query=too";
    private static final int WARM_UP_RUNS = 6;

    @Override
    public String name() {
        return "hot";
    }

    @Override
    public void run(Bench bench) throws Exception {
        // The shortest deadline: the link is read again most often, and is stale for most of the frozen runs.
        Map<String, String> settings = new HashMap<>(EveryFeature.SETTINGS);
        settings.put("WAYMARK_POLICY_REVOCATION_DEADLINE", "5s");
        try (Subject waymark = bench.install(settings)) {
            ServiceProcess create = waymark.start(Service.CREATE);
            String code = waymark.post("/api/v1/links", Map.of("url", URL))
                    .required("code")
                    .asText();
            create.stop();
            EveryFeature.publishBlocklist(waymark, bench.links());
            ServiceProcess analytics = waymark.start(Service.ANALYTICS);
            ServiceProcess redirect = waymark.start(Service.REDIRECT, Rounds.REDIRECT_JVM);
            Wrk wrk = EveryFeature.visits(redirect.url() + "/" + code);
            Supplier<Wrk.Result> load = () -> wrk.run(bench.duration());
            Rounds.requireLocation(redirect, code, URL);
            warmUp(load);

            Rounds consumed = new Rounds(bench, redirect);
            consumed.add(load);
            analytics.kill();
            Rounds paused = Rounds.of(bench, redirect, load);
            Rounds frozen;
            Servers servers = waymark.installation().storage().servers();
            List<Part> parts = List.of(servers.postgres(), servers.redis(), servers.kafka());
            try {
                parts.forEach(Part::freeze);
                frozen = Rounds.of(bench, redirect, load);
                Rounds.requireLocation(redirect, code, URL);
            } finally {
                parts.forEach(Part::thaw);
            }
            Rounds.requireAllClicksShipped(redirect);

            redirect.with("WAYMARK_REDIRECT_EVENT_LOOPS", "1").restart();
            warmUp(load);
            Rounds oneLoop = Rounds.of(bench, redirect, load);

            paused.report("one viral link", 0.75);
            bench.report().atMost("  99th percentile, as a multiple of nginx's", paused.p99OverNginx(), 2);
            bench.report().figure("  share of nginx with analytics running", consumed.shareOfNginx());
            frozen.report("all three servers frozen", 0.75);
            oneLoop.report("with one event loop");
        }
    }

    /** In several runs, since the compiler starts over when it first sees connections close. */
    static void warmUp(Supplier<Wrk.Result> load) {
        for (int run = 0; run < WARM_UP_RUNS; run++) {
            load.get().requireNoErrors();
        }
    }
}
