package io.waymark.export.sunset;

import com.google.common.collect.Lists;
import io.waymark.contract.archive.IdleRule;
import io.waymark.contract.internal.CoverageApi;
import io.waymark.contract.internal.CoverageApi.Coverage;
import io.waymark.contract.internal.CoverageApi.CoverageGap;
import io.waymark.contract.internal.LastClicksApi;
import io.waymark.contract.internal.LastClicksApi.OwnedLinks;
import io.waymark.contract.internal.LinkRef;
import io.waymark.contract.problem.ProblemType;
import io.waymark.contract.stats.StatsApi.LinkTotal;
import io.waymark.core.link.Link;
import io.waymark.core.policy.SunsetStage;
import io.waymark.export.job.Job;
import io.waymark.export.job.Jobs;
import io.waymark.export.job.Work;
import io.waymark.export.mapping.Installation;
import io.waymark.export.mapping.Scope;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Gives idle links an end date. */
@Singleton
final class Retirement implements Work {
    static final String KIND = "retirement";

    private static final int SAMPLE = 20;

    record Outcome(long examined, long idle, List<String> sample) {}

    private final Jobs jobs;
    private final LinkBatches batches;
    private final Installation installation;
    private final CoverageApi coverages;
    private final LastClicksApi lastClicks;
    private final SunsetSettings settings;
    private final Site site;
    private final Clock clock;

    Retirement(
            Jobs jobs,
            LinkBatches batches,
            Installation installation,
            CoverageApi coverages,
            LastClicksApi lastClicks,
            SunsetSettings settings,
            Site site,
            Clock clock) {
        this.jobs = jobs;
        this.batches = batches;
        this.installation = installation;
        this.coverages = coverages;
        this.lastClicks = lastClicks;
        this.settings = settings;
        this.site = site;
        this.clock = clock;
    }

    Job request(IdleRule rule) {
        rule.check(clock.instant(), settings.shortestNotice());
        requireNotClosed();
        requireEveryClick(rule);
        return jobs.add(KIND, rule);
    }

    /** Returns how many links had an end date. */
    long undo() throws IOException {
        requireNotClosed();
        ProblemType.CONFLICT.throwIf(jobs.anyOpen(KIND), "A retirement is still running. Try again when it is done.");
        AtomicLong links = new AtomicLong();
        batches.forEach(Scope.RETIRING, link -> link.url() != null, batch -> {
            batches.setEndDate(batch, null);
            links.addAndGet(batch.size());
        });
        return links.get();
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Object run(Job job) throws IOException {
        IdleRule rule = job.request(IdleRule.class);
        requireEveryClick(rule);
        Instant now = clock.instant();
        AtomicLong examined = new AtomicLong();
        AtomicLong found = new AtomicLong();
        List<String> sample = new ArrayList<>();
        batches.forEach(Scope.ALL, link -> rule.mayApplyTo(link, now), batch -> {
            List<Link> idle = idleAmong(batch, rule);
            if (!rule.dryRun() && !idle.isEmpty()) {
                batches.setEndDate(idle, rule.endsAt());
            }
            examined.addAndGet(batch.size());
            found.addAndGet(idle.size());
            idle.stream()
                    .limit(SAMPLE - sample.size())
                    .forEach(link -> sample.add(site.shortUrl(link.domain(), link.code())));
        });
        return new Outcome(examined.get(), found.get(), sample);
    }

    private List<Link> idleAmong(List<Link> links, IdleRule rule) {
        List<LinkRef> keys = Lists.transform(links, link -> new LinkRef(link.workspace(), link.domain(), link.code()));
        List<LinkTotal> clicks = lastClicks
                .lastClicks(new OwnedLinks(keys))
                .await()
                .indefinitely()
                .links();
        return IntStream.range(0, links.size())
                .filter(i -> rule.isIdle(clicks.get(i).lastClickAt()))
                .mapToObj(links::get)
                .toList();
    }

    private void requireEveryClick(IdleRule rule) {
        Coverage coverage = coverages
                .coverage(rule.idleFrom().toString(), rule.idleTo().toString())
                .await()
                .indefinitely();
        if (!coverage.complete()) {
            String gaps =
                    coverage.gaps().stream().map(CoverageGap::detail).distinct().collect(Collectors.joining(" "));
            throw ProblemType.CONFLICT
                    .with("Not every click between those dates is known, so a link in use could look idle. " + gaps)
                    .exception();
        }
    }

    private void requireNotClosed() {
        ProblemType.CONFLICT.throwIf(
                installation.sunset().stage() == SunsetStage.CLOSED, "The installation is closed.");
    }
}
