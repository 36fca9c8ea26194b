package io.waymark.tools.bench;

import com.google.common.math.Quantiles;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.StackException;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** Reading 90 days of one link's stats, against a link with a tenth of the clicks. */
final class StatsRange implements Scenario {
    private static final Duration RANGE = Duration.ofDays(90);
    private static final int READS = 101;

    @Override
    public String name() {
        return "stats";
    }

    @Override
    public void run(Bench bench) throws Exception {
        try (Subject waymark = bench.install(Map.of("WAYMARK_STATS_RAW_RETENTION", "100d"))) {
            waymark.start(Service.CREATE);
            ServiceProcess analytics = waymark.start(Service.ANALYTICS, Counting.ANALYTICS_JVM);
            String from = "?from=" + Instant.now().minus(RANGE);
            long[] clicks = {bench.links() / 10, bench.links()};
            String[] paths = new String[2];
            for (int link = 0; link < 2; link++) {
                String code = Counting.shorten(waymark);
                new Audience(waymark).click(code, clicks[link], RANGE);
                paths[link] = "/api/v1/stats/links/localhost/" + code + from;
            }
            Counting.await("the clicks", analytics, () -> Counting.counted(analytics) >= clicks[0] + clicks[1]);

            // In turn, so that noise and the JVM's warming hit both alike.
            double[][] millis = new double[2][READS];
            for (int read = 0; read < 2 * READS; read++) {
                millis[read % 2][read / 2] = timeRead(waymark, paths[read % 2], clicks[read % 2]);
            }
            double quiet = Quantiles.median().compute(millis[0]);
            double busy = Quantiles.median().compute(millis[1]);
            bench.report().figure("90 days of " + clicks[0] + " clicks, ms", quiet);
            bench.report().figure("90 days of " + clicks[1] + " clicks, ms", busy);
            bench.report().atMost("time with ten times the clicks", busy / quiet, 2);
        }
    }

    private static double timeRead(Subject waymark, String path, long clicks) throws IOException {
        long start = System.nanoTime();
        long shown = waymark.get(path).required("clicks").asLong();
        if (shown != clicks) {
            throw new StackException("The stats show " + shown + " clicks, not " + clicks + ".");
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
