package io.waymark.abuse.report;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.link.Rulings;
import io.waymark.abuse.scan.ClickWatch;
import io.waymark.contract.internal.Ruling;
import io.waymark.core.link.Block;
import io.waymark.core.link.LinkName;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Credits open cases with their links' clicks, and applies the operator's threshold of reports. */
@Singleton
final class CaseUpkeep {
    private static final int MOST_CASES = 10_000;
    private static final String REASON =
            "Several people reported this link. It is disabled until a moderator has looked at it.";

    private final Cases cases;
    private final ClickWatch clicks;
    private final Links links;
    private final Rulings rulings;
    private final AtomicLong open = new AtomicLong();

    CaseUpkeep(Cases cases, ClickWatch clicks, Links links, Rulings rulings, MeterRegistry metrics) {
        this.cases = cases;
        this.clicks = clicks;
        this.links = links;
        this.rulings = rulings;
        metrics.gauge("waymark.abuse.open.cases", open);
    }

    void start(@Observes StartupEvent start, Workers workers, ReportSettings settings) {
        workers.every("reach", Duration.ofSeconds(3), this::creditClicks);
        settings.takedownThreshold()
                .ifPresent(sources -> workers.every(
                        "threshold", Duration.ofSeconds(1), () -> cases.onReaching(sources, this::takeDown)));
    }

    private void creditClicks() {
        open.set(cases.count());
        for (LinkName link : cases.newest(MOST_CASES)) {
            long more = clicks.takeClicks(link);
            if (more > 0) {
                cases.addReach(link, more);
            }
        }
    }

    private void takeDown(List<LinkName> reported) {
        rulings.apply(
                Ruling.Action.DISABLE_UNLESS_CLEARED,
                Block.of(Block.Kind.LINK, REASON),
                links.named(reported),
                REASON,
                "reports");
    }
}
