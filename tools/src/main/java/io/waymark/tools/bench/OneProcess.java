package io.waymark.tools.bench;

import io.waymark.cli.local.Checkout;
import io.waymark.cli.local.LocalStack;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.installation.Shape;
import io.waymark.stack.process.StackException;
import java.net.URL;
import java.util.Map;
import java.util.function.Supplier;

/** The server that {@code serve} runs: its memory, and one viral link with every click being counted. */
final class OneProcess implements Scenario {
    private static final String URL = "https://example.org/a/page/of/ordinary/length?with=a&query=too";

    @Override
    public String name() {
        return "serve";
    }

    @Override
    public void run(Bench bench) throws Exception {
        try (Subject waymark = bench.install(Shape.ONE_PROCESS, EveryFeature.SETTINGS)) {
            Checkout.current().buildServer(waymark.installation().folder().log("build"), System.err::println);
            ServiceProcess server = LocalStack.server(waymark.installation());
            server.start();
            String code = waymark.post("/api/v1/links", Map.of("url", URL))
                    .required("code")
                    .asText();
            Rounds.requireLocation(server, code, URL);
            Counting.await("the first click", server, () -> Counting.counted(server) == 1);
            bench.report().atMost("idle after a first link and click, resident MB", server.residentMegabytes(), 400);

            EveryFeature.publishBlocklist(waymark, bench.links());
            Wrk wrk = EveryFeature.visits(server.url() + "/" + code);
            Supplier<Wrk.Result> load = () -> wrk.run(bench.duration());
            HotLink.warmUp(load);
            Rounds.of(bench, server, load).report("one viral link, counted", 0.65);
            bench.report().atMost("under that load, resident MB", server.residentMegabytes(), 600);

            Rounds.requireAllClicksShipped(server);
            double redirects = server.metric("waymark_redirect_answers_total", "outcome=redirect");
            if (Counting.counted(server) != (long) redirects) {
                throw new StackException("Not every click was counted once. See " + server.logFile());
            }
        }
    }
}
