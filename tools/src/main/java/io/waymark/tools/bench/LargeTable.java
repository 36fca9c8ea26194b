package io.waymark.tools.bench;

import io.waymark.stack.installation.Database;
import java.sql.Connection;

/** The cold redirects again, after the table has grown tenfold. */
final class LargeTable implements Scenario {
    @Override
    public String name() {
        return "growth";
    }

    @Override
    public void run(Bench bench) throws Exception {
        try (Subject waymark = bench.install(EveryFeature.SETTINGS);
                Connection database = waymark.connect(Database.MAPPING)) {
            Send send = ColdLinks.prepare(bench, waymark, database);
            Rounds small = send.measure(waymark, "per-recipient");
            Rounds large = send.add(Send.CLICKED, 9 * bench.links()).measure(waymark, "per-recipient");

            small.report("each link once");
            large.report("each link once, of ten times as many");
            bench.report().atLeast("share of the rate that is kept", large.shareOfNginx() / small.shareOfNginx(), 0.7);
        }
    }
}
