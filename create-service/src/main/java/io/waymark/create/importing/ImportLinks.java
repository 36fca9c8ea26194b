package io.waymark.create.importing;

import com.google.common.collect.Iterators;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.api.access.Caller;
import io.waymark.contract.access.Trait;
import io.waymark.contract.link.ImportReport;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.code.ReservedWords;
import io.waymark.create.destination.Destinations;
import io.waymark.create.domain.ShortDomains;
import io.waymark.create.link.Lifetimes;
import io.waymark.create.link.LinkInserts;
import io.waymark.create.link.Links;
import io.waymark.create.link.code.CodeIssuer;
import io.waymark.create.workspace.limit.CreationLimits;
import io.waymark.create.workspace.limit.Quota;
import io.waymark.create.workspace.limit.RateLimiter;
import io.waymark.platform.Site;
import io.waymark.tabular.links.Address;
import io.waymark.tabular.links.Chains;
import io.waymark.tabular.links.ImportRow;
import io.waymark.tabular.links.LinkFile;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;

/** Imports a file in two passes: the first refuses one that is unreadable, too long or past the quota, with nothing written. */
@Singleton
final class ImportLinks {
    private static final int MOST_ROWS = 100_000;
    private static final int MOST_LINKS = 2 * MOST_ROWS;
    private static final int CHUNK = 2_000;

    private final ShortDomains domains;
    private final ReservedWords reserved;
    private final Destinations destinations;
    private final Lifetimes lifetimes;
    private final Links links;
    private final LinkInserts inserts;
    private final CreationLimits limits;
    private final RateLimiter limiter;
    private final Quota importQuota;
    private final Quota dryRunQuota;
    private final MeterRegistry metrics;
    private final Site site;
    private final Clock clock;

    ImportLinks(
            ShortDomains domains,
            CodeIssuer codes,
            Destinations destinations,
            Lifetimes lifetimes,
            Links links,
            LinkInserts inserts,
            CreationLimits limits,
            RateLimiter limiter,
            ImportSettings settings,
            MeterRegistry metrics,
            Site site,
            Clock clock) {
        this.site = site;
        this.domains = domains;
        this.reserved = codes.reserved();
        this.destinations = destinations;
        this.lifetimes = lifetimes;
        this.links = links;
        this.inserts = inserts;
        this.limits = limits;
        this.limiter = limiter;
        this.importQuota = new Quota("import", settings.dailyLinks(), Duration.ofDays(1));
        // A dry run tells which codes are taken, so with no limit it would find private links.
        this.dryRunQuota = new Quota("dry-run", 2 * settings.dailyLinks(), Duration.ofDays(1));
        this.metrics = metrics;
        this.clock = clock;
    }

    ImportReport from(Caller caller, LinkFile file, ImportOptions options) throws IOException {
        Instant now = clock.instant();
        ImportRun run = new ImportRun(
                options,
                new TargetDomains(domains, reserved, caller, options.placement().domain()),
                new RowReader(options, lifetimes, caller, now),
                destinations,
                new Namespace(links),
                options.dryRun() ? null : links -> inserts.create(caller, links),
                now);
        Size size = new Size();
        Chains chains = new Chains(options.placement(), site.defaultDomain());
        LinkFile.Survey survey = file.survey(row -> {
            size.add(row);
            chains.note(row);
        });
        Quota quota = options.dryRun() ? dryRunQuota : importQuota;
        String payer = caller.is(Trait.UNLIMITED) || size.links == 0 ? null : payer(caller);
        if (payer != null) {
            limiter.take(quota, payer, size.links).await().indefinitely();
        }
        try (Stream<ImportRow> rows = chains.rowsOf(file)) {
            Iterators.partition(rows.iterator(), CHUNK).forEachRemaining(run::take);
        } finally {
            if (payer != null) {
                limiter.giveBack(quota, payer, size.links - run.findings().importedCount())
                        .await()
                        .indefinitely();
            }
        }
        ImportReport report = run.findings().report(survey.layout(), options);
        if (!options.dryRun()) {
            count("imported", report.imported());
            count("unchanged", report.unchanged());
            count("failed", report.failed().size());
        }
        return report;
    }

    private void count(String result, long amount) {
        metrics.counter("waymark_import_rows", "result", result).increment((double) amount);
    }

    private static final class Size {
        private long rows;
        private long links;

        void add(ImportRow row) {
            rows++;
            links += 1 + Address.customLinks(row).size();
            if (rows > MOST_ROWS || links > MOST_LINKS) {
                throw ProblemType.TOO_LARGE
                        .with(
                                "One request takes 100,000 rows and 200,000 links. The command `waymark import` sends a larger file in parts.")
                        .exception();
            }
        }
    }

    private String payer(Caller caller) {
        return limits.payerOf(caller.workspace()).await().indefinitely().workspace();
    }
}
