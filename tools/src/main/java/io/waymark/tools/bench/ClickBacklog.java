package io.waymark.tools.bench;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import java.sql.Connection;
import java.util.Map;

/** How fast a newly started analytics service counts a backlog, against how fast the redirect service made it. */
final class ClickBacklog implements Scenario {
    @Override
    public String name() {
        return "drain";
    }

    @Override
    public void run(Bench bench) throws Exception {
        try (Subject waymark = bench.install(Map.of("WAYMARK_POLICY_TRAFFIC", "per-recipient"));
                Connection links = waymark.connect(Database.MAPPING)) {
            ServiceProcess create = waymark.start(Service.CREATE);
            String code = Counting.shorten(waymark);
            create.stop();
            ServiceProcess analytics = waymark.start(Service.ANALYTICS, Counting.ANALYTICS_JVM);
            Counting.await("the topic", analytics, () -> analytics.metric("waymark_analytics_partitions") > 0);
            analytics.stop();
            ServiceProcess redirect = waymark.start(Service.REDIRECT, Rounds.REDIRECT_JVM);

            Wrk viral = Wrk.of(redirect.url() + "/" + code);
            viral.run(bench.duration());
            double viralRate = viral.run(bench.duration()).requireNoErrors().perSecond();
            long viralClicks = shipped(redirect);
            report(bench, "one viral link", viralRate, drain(analytics, viralClicks), 2);

            // wrk is one visitor; a real crowd makes far more rollup rows.
            new Audience(waymark).click(code, viralClicks, bench.duration());
            report(bench, "a varied crowd", viralRate, drain(analytics, viralClicks), 2);

            Send send = new Send(bench, links).add(Send.CLICKED, bench.links()).add(Send.WARM_UP, bench.links() / 5);
            send.clickOnce(Wrk.of(redirect.url()), send.codes(Send.WARM_UP))
                    .get()
                    .requireNoErrors();
            double sendRate = send.clickOnce(Wrk.of(redirect.url()), send.codes(Send.CLICKED))
                    .get()
                    .requireNoErrors()
                    .perSecond();
            long sendClicks = shipped(redirect) - viralClicks;
            report(bench, "each link once", sendRate, drain(analytics, sendClicks), 0.5);

            Counting.requireStored(waymark, 2 * viralClicks + sendClicks);
        }
    }

    private static long shipped(ServiceProcess redirect) {
        Rounds.requireAllClicksShipped(redirect);
        return (long) redirect.metric("waymark_clicks_shipped_total");
    }

    /** Clicks a second, from the moment the service turns ready: so the JVM's warming up is part of it. */
    private static double drain(ServiceProcess analytics, long clicks) {
        analytics.start();
        long start = System.nanoTime();
        long early = Counting.counted(analytics);
        Counting.await("the backlog", analytics, () -> Counting.counted(analytics) >= clicks);
        double seconds = (System.nanoTime() - start) / 1e9;
        analytics.stop();
        return (clicks - early) / seconds;
    }

    private static void report(Bench bench, String workload, double made, double drained, double target) {
        bench.report().atLeast(workload + ": counting over redirecting", drained / made, target);
        bench.report().figure("  redirects a second", made);
        bench.report().figure("  counted a second", drained);
    }
}
