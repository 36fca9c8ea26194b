package io.waymark.analytics.coverage;

import io.quarkus.runtime.StartupEvent;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Jdbi;

/** Which click policy was in force when. A change of policy can't reach the past. */
@Singleton
final class PolicyHistory {
    private record Period(long since, Policy.ClickStats stats) {}

    private final Jdbi jdbi;
    private final Period current;
    private volatile boolean noted;

    PolicyHistory(Jdbi jdbi, Plan plan, Clock clock) {
        this.jdbi = jdbi;
        this.current = new Period(clock.millis(), plan.policy().clickStats());
    }

    void start(@Observes StartupEvent start, Workers workers) {
        workers.every("policy-history", Duration.ofDays(1), this::noteCurrent);
    }

    Instant recordedSince() {
        return Instant.ofEpochMilli(periods().get(0).since());
    }

    List<Gap> gaps(long fromMillis, long toMillis) {
        List<Period> periods = new ArrayList<>(periods());
        periods.add(0, new Period(Long.MIN_VALUE, Policy.ClickStats.NONE));
        List<Gap> gaps = new ArrayList<>();
        for (int i = 0; i < periods.size(); i++) {
            long from = Math.max(fromMillis, periods.get(i).since());
            long to = i + 1 < periods.size()
                    ? Math.min(toMillis, periods.get(i + 1).since())
                    : toMillis;
            Policy.ClickStats stats = periods.get(i).stats();
            if (from < to && stats == Policy.ClickStats.NONE) {
                gaps.add(Gap.of(Gap.Reason.NOT_RECORDED, from, to));
            } else if (from < to && stats == Policy.ClickStats.BEST_EFFORT) {
                gaps.add(Gap.of(Gap.Reason.BEST_EFFORT, from, to));
            }
        }
        return gaps;
    }

    private List<Period> periods() {
        noteCurrent();
        return jdbi.withHandle(handle -> handle.select("SELECT since, click_stats FROM policy_period ORDER BY since")
                .map((row, context) -> new Period(row.getLong(1), Policy.ClickStats.valueOf(row.getString(2))))
                .list());
    }

    /** Once a process, so that the two policies of a rolling upgrade don't take turns. */
    private void noteCurrent() {
        if (!noted) {
            jdbi.useHandle(handle -> handle.execute(
                    """
                    INSERT INTO policy_period SELECT ?, ?
                    WHERE ? IS DISTINCT FROM (SELECT click_stats FROM policy_period ORDER BY since DESC LIMIT 1)
                    ON CONFLICT DO NOTHING
                    """,
                    current.since(),
                    current.stats().name(),
                    current.stats().name()));
            noted = true;
        }
    }
}
