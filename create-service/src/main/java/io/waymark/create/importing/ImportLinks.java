package io.waymark.create.importing;

import static java.util.Objects.requireNonNullElse;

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
import io.waymark.tabular.links.ColumnLayout;
import io.waymark.tabular.links.ImportRow;
import io.waymark.tabular.links.LinkFile;
import io.waymark.tabular.links.LinkSource;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
            Clock clock) {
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
                new TargetDomains(domains, reserved, caller, options.domain()),
                new RowReader(options, lifetimes, caller, now),
                destinations,
                new Namespace(links),
                options.dryRun() ? null : links -> inserts.create(caller, links),
                now);
        Size size = new Size();
        LinkFile.Survey survey = file.survey(size::add);
        Quota quota = options.dryRun() ? dryRunQuota : importQuota;
        boolean limited = !caller.is(Trait.UNLIMITED) && size.links > 0;
        if (limited) {
            limiter.take(quota, payer(caller), size.links).await().indefinitely();
        }
        try (Stream<ImportRow> rows = file.rows()) {
            Iterators.partition(rows.iterator(), CHUNK).forEachRemaining(run::take);
        } finally {
            if (limited) {
                limiter.giveBack(quota, payer(caller), size.links - run.imported())
                        .await()
                        .indefinitely();
            }
        }
        return report(run, survey.layout(), options);
    }

    private ImportReport report(ImportRun run, @Nullable ColumnLayout layout, ImportOptions options) {
        LinkSource source = requireNonNullElse(options.source(), layout == null ? LinkSource.OTHER : layout.source());
        ImportReport report = new ImportReport(
                run.imported(),
                run.unchanged(),
                run.failed(),
                source.title(),
                layout == null ? Map.of() : layout.used(),
                layout == null ? List.of() : layout.ignored(),
                options.dryRun());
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
