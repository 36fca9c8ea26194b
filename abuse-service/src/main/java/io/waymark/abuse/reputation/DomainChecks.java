package io.waymark.abuse.reputation;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.collect.Comparators;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.waymark.abuse.audit.AuditLog;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.scan.LinkScanner;
import io.waymark.contract.abuse.ListsApi.DomainStanding;
import io.waymark.core.blocklist.WebRiskWarning;
import io.waymark.core.policy.Policy;
import io.waymark.core.url.DomainName;
import io.waymark.outbound.webrisk.WebRisk;
import io.waymark.worker.JobQueue;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.result.RowView;
import org.jspecify.annotations.Nullable;

/** Asks the lists about each short domain. A listing there breaks every link in mail while all our own checks pass. */
@Singleton
public final class DomainChecks {
    private static final Logger LOG = Logger.getLogger(DomainChecks.class);
    private static final String WEB_RISK = "web-risk";

    private final Jdbi database;
    private final Links links;
    private final DnsLookups dns;
    private final WebRisk webRisk;
    private final AuditLog audit;
    private final Set<DnsList> lists;
    private final AtomicLong listed = new AtomicLong();
    private final AtomicLong unchecked = new AtomicLong();

    DomainChecks(
            Jdbi database,
            Links links,
            DnsLookups dns,
            LinkScanner scanner,
            AuditLog audit,
            ReputationSettings settings) {
        this.database = database;
        this.links = links;
        this.dns = dns;
        this.webRisk = scanner.webRisk();
        this.audit = audit;
        this.lists = settings.lists().orElse(Set.of());
    }

    void start(
            @Observes StartupEvent start,
            Workers workers,
            JobQueue queue,
            ReputationSettings settings,
            MeterRegistry metrics) {
        metrics.gauge("waymark.domains.listed", listed);
        metrics.gauge("waymark.domains.unchecked", unchecked);
        workers.every("reputation", Comparators.min(Duration.ofSeconds(30), settings.interval()), () -> {
            // Another set of sources is another job, and so is run at once.
            queue.runIfDue("reputation " + sources(), settings.interval(), this::checkAll);
            measure();
        });
    }

    void checkAll() {
        List<String> domains = links.domains().stream()
                .filter(domain -> domain.contains(".") && !DomainName.isAddress(domain))
                .toList();
        for (DnsList list : lists) {
            Optional<Finding> fault = dns.faultOf(list);
            domains.forEach(domain -> store(domain, Policy.spelling(list), fault.orElseGet(() -> ask(list, domain))));
        }
        if (webRisk.isOn()) {
            // Those that went unanswered last time come first, so that a quota smaller than the list reaches them all.
            Set<String> missed = standings().stream()
                    .filter(known -> known.source().equals(WEB_RISK) && known.fault() != null)
                    .map(DomainStanding::domain)
                    .collect(Collectors.toSet());
            domains.stream()
                    .sorted(Comparator.comparing(domain -> !missed.contains(domain)))
                    .forEach(domain -> store(domain, WEB_RISK, askWebRisk(domain)));
        }
        database.useHandle(sql -> sql.createUpdate(
                        "DELETE FROM reputation WHERE domain <> ALL(:domains) OR source <> ALL(:sources)")
                .bindArray("domains", String.class, domains)
                .bindArray("sources", String.class, sources())
                .execute());
        measure();
    }

    /** Listings first, then faults. */
    List<DomainStanding> standings() {
        return database.withHandle(
                sql -> sql.select("SELECT * FROM reputation ORDER BY detail IS NULL, fault IS NULL, domain, source")
                        .map(DomainChecks::standing)
                        .list());
    }

    private static DomainStanding standing(RowView row) {
        String source = row.getColumn("source", String.class);
        String detail = row.getColumn("detail", String.class);
        return new DomainStanding(
                row.getColumn("domain", String.class),
                source,
                detail != null,
                detail,
                row.getColumn("fault", String.class),
                row.getColumn("checked_at", Instant.class),
                warning(source, detail));
    }

    private static @Nullable String warning(String source, @Nullable String listing) {
        return source.equals(WEB_RISK) && listing != null ? new WebRiskWarning(listing).aboutDomain() : null;
    }

    /** Lists hold registered names for the most part, but sometimes one host. */
    private Finding ask(DnsList list, String domain) {
        String registered = DomainName.registrable(domain);
        Finding finding = dns.ask(list, registered);
        return finding.equals(Finding.CLEAN) && !registered.equals(domain) ? dns.ask(list, domain) : finding;
    }

    private Finding askWebRisk(String domain) {
        WebRisk.Answer answer = webRisk.lookUp("https://" + domain + "/").join();
        return answer.answered()
                ? new Finding(answer.threat(), null)
                : Finding.failed("Web Risk didn't answer, or the quota is spent.");
    }

    private void store(String domain, String source, Finding finding) {
        database.useTransaction(sql -> {
            String before = sql.select("""
                            INSERT INTO reputation (domain, source, fault) VALUES (?, ?, ?)
                            ON CONFLICT (domain, source) DO UPDATE SET fault = excluded.fault, checked_at = now() RETURNING coalesce(detail, '')
                            """, domain, source, finding.fault())
                    .mapTo(String.class)
                    .one();
            String now = Strings.nullToEmpty(finding.listing());
            if (finding.fault() == null && !now.equals(before)) {
                sql.execute(
                        "UPDATE reputation SET detail = ? WHERE domain = ? AND source = ?",
                        finding.listing(),
                        domain,
                        source);
                String said = requireNonNullElse(warning(source, finding.listing()), now);
                audit.add(source, now.isEmpty() ? "domain-delisted" : "domain-listed", domain, said);
                LOG.warnf("The short domain %s is now, by %s: %s", domain, source, now.isEmpty() ? "clean" : said);
            }
        });
    }

    private List<String> sources() {
        return Stream.concat(
                        lists.stream().map(Policy::spelling), webRisk.isOn() ? Stream.of(WEB_RISK) : Stream.empty())
                .sorted()
                .toList();
    }

    private void measure() {
        listed.set(domainsWith("detail"));
        unchecked.set(domainsWith("fault"));
    }

    private long domainsWith(String column) {
        return database.withHandle(
                sql -> sql.select("SELECT count(DISTINCT domain) FROM reputation WHERE " + column + " IS NOT NULL")
                        .mapTo(Long.class)
                        .one());
    }
}
