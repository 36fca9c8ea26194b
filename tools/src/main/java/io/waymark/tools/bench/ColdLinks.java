package io.waymark.tools.bench;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import java.sql.Connection;
import java.sql.SQLException;

/** A send: each link is clicked once, so no cache helps and the database answers every request. */
final class ColdLinks implements Scenario {
    @Override
    public String name() {
        return "cold";
    }

    @Override
    public void run(Bench bench) throws Exception {
        try (Subject waymark = bench.install(EveryFeature.SETTINGS);
                Connection database = waymark.connect(Database.MAPPING)) {
            Send send = prepare(bench, waymark, database);
            send.measure(waymark, "per-recipient").report("each link once, per-recipient", 0.35);
            send.measure(waymark, "mixed").report("each link once, mixed", 0.25);
        }
    }

    static Send prepare(Bench bench, Subject waymark, Connection database) throws SQLException {
        waymark.start(Service.CREATE).stop();
        EveryFeature.publishBlocklist(waymark, bench.links());
        return new Send(bench, database)
                .add(Send.CLICKED, bench.links())
                .add(Send.WARM_UP, Math.min(bench.links(), Send.MOST_CLICKED) * 3 / 4);
    }
}
