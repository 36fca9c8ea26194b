package io.waymark.tools.bench;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** What the scenarios about the analytics service share. */
final class Counting {
    /** The JVM options that the analytics service is deployed with. */
    static final String[] ANALYTICS_JVM = {"-Xms512m", "-Xmx512m"};

    private static final Duration PATIENCE = Duration.ofMinutes(15);

    private Counting() {}

    static String shorten(Subject waymark) throws IOException {
        return waymark.post("/api/v1/links", Map.of("url", "https://example.org/counted"))
                .required("code")
                .asText();
    }

    /** The clicks that this process has counted since it started. */
    static long counted(ServiceProcess analytics) {
        return (long) analytics.metric("waymark_analytics_clicks_total");
    }

    static void await(String what, ServiceProcess analytics, BooleanSupplier condition) {
        if (!Wait.until(PATIENCE, condition)) {
            throw new StackException("Gave up waiting for " + what + ". See " + analytics.logFile());
        }
    }

    /** Fails unless the links' totals, the hourly rollups and the daily ones each add up to that many clicks by people. */
    static void requireStored(Subject waymark, long clicks) throws SQLException {
        try (Connection database = waymark.connect(Database.ANALYTICS);
                Statement query = database.createStatement();
                ResultSet sums = query.executeQuery("""
                        SELECT sum(clicks) FROM link_total
                        UNION ALL SELECT sum(clicks) FROM hourly WHERE subject IN (SELECT id FROM link_total)
                        UNION ALL SELECT sum(clicks) FROM daily WHERE subject IN (SELECT id FROM link_group)
                        """)) {
            while (sums.next()) {
                if (sums.getLong(1) != clicks) {
                    throw new StackException(clicks + " clicks were made, but " + sums.getLong(1) + " are counted.");
                }
            }
        }
    }
}
