package io.waymark.cli.importing;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.MappingIterator;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.AbstractSequentialIterator;
import com.google.common.collect.Iterators;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ApiException;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.Progress;
import io.waymark.contract.domain.DomainsApi;
import io.waymark.contract.http.ContractJson;
import io.waymark.contract.shlink.ShlinkApi;
import io.waymark.contract.shlink.ShlinkApi.ShortUrl;
import io.waymark.contract.shlink.ShlinkRule;
import io.waymark.contract.stats.StatsApi;
import io.waymark.contract.stats.StatsApi.PastVisit;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.LinkName;
import io.waymark.core.link.QueryClash;
import io.waymark.core.routing.RoutingRule;
import io.waymark.core.url.DomainName;
import io.waymark.core.url.PathSegment;
import io.waymark.core.url.WebUrl;
import io.waymark.tabular.FileKind;
import io.waymark.tabular.links.LinkFile;
import io.waymark.tabular.links.Placement;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import okhttp3.Headers;
import org.jspecify.annotations.Nullable;

/** A running Shlink. Its links are first written to a file in our own export's form, and then imported as any file is. */
final class ShlinkSource implements Source {
    private static final int PAGE = 500;
    private static final int MOST_WARNINGS = 1_000;

    /** Equal visits have equal times, so they are close together. */
    private static final int REMEMBERED_VISITS = 50_000;

    /** A line of the file. The last two are Shlink's own name for the link. */
    record Row(
            String shortUrl,
            String url,
            @Nullable String title,
            List<String> tags,
            String createdAt,
            @Nullable String expiresAt,
            long clicks,
            boolean caseSensitive,
            Behaviour behaviour,
            String shlinkCode,
            @Nullable String shlinkDomain) {}

    private final ShlinkApi shlink;
    private final ShlinkDomains domains;
    private final Placement placement;
    private final Path file;
    private final List<String> warnings = new ArrayList<>();

    private ShlinkSource(ShlinkApi shlink, Placement placement) throws IOException {
        this.shlink = shlink;
        this.domains = new ShlinkDomains(Api.retrying(shlink::domains).domains(), placement);
        this.placement = placement;
        this.file = Files.createTempFile("waymark-shlink", ".jsonl");
        file.toFile().deleteOnExit();
    }

    static ShlinkSource at(String address, String key, Placement placement) throws IOException {
        Headers headers =
                new Headers.Builder().addUnsafeNonAscii("X-Api-Key", key).build();
        ShlinkSource source = new ShlinkSource(
                Api.foreign(Verification.serverAt("SOURCE", address), headers, ShlinkApi.class), placement);
        source.download();
        return source;
    }

    @Override
    public LinkFile links() {
        return new LinkFile(file, FileKind.JSON, Map.of());
    }

    @Override
    public List<String> warnings() {
        return warnings;
    }

    @Override
    public void bringDomains(DomainsApi ours, boolean dryRun, Consumer<String> said) {
        domains.bring(ours, dryRun, said);
    }

    private void download() throws IOException {
        try (Writer lines = Files.newBufferedWriter(file);
                Progress progress = new Progress()) {
            long read = 0;
            // Links that are made meanwhile can only repeat one of a later page. Dates tie, and ties have no fixed
            // order.
            for (ShlinkApi.Paged<ShortUrl> page : pages(number -> shlink.shortUrls(
                            Api.query("orderBy", "shortCode-ASC", "itemsPerPage", PAGE, "page", number))
                    .shortUrls())) {
                for (ShortUrl link : page.data()) {
                    lines.append(ContractJson.MAPPER.writeValueAsString(rowOf(link)))
                            .append('\n');
                    progress.show(++read, page.pagination().totalItems(), "links read from Shlink");
                }
            }
        }
    }

    private Row rowOf(ShortUrl link) {
        ShlinkApi.Meta meta = link.meta();
        if (meta == null || link.visitsSummary() == null) {
            throw new ApiException(
                    Exit.REFUSED,
                    "This Shlink is older than 3.5. Upgrade it, or import the file that its web client exports.");
        }
        Instant startsAt = Input.field("validSince", meta.validSince()).time();
        boolean waits = startsAt != null && startsAt.isAfter(Instant.now());
        Long limit = meta.maxVisits();
        List<RoutingRule> rules = rulesOf(link);
        boolean mayClash = link.forwardQuery() && (link.longUrl().contains("?") || !rules.isEmpty());
        Behaviour behaviour = Behaviour.basic(link.forwardQuery()).toBuilder()
                .onQueryClash(mayClash ? QueryClash.VISITOR : null)
                .rules(rules)
                .startsAt(waits ? startsAt : null)
                .maxClicks(limit == null ? null : Long.valueOf(Math.max(1, limit)))
                .clicksUsed(limit == null ? 0 : Math.max(link.visitsSummary().total(), 1 - limit))
                .fallbackUrl(
                        waits || limit != null || meta.validUntil() != null
                                ? domains.forClosedLinks(link.domain())
                                : null)
                .build();
        return new Row(
                link.shortUrl(),
                link.longUrl(),
                link.title(),
                link.tags(),
                link.dateCreated(),
                meta.validUntil(),
                link.visitsSummary().total(),
                true,
                behaviour,
                link.shortCode(),
                link.domain());
    }

    private List<RoutingRule> rulesOf(ShortUrl link) {
        List<RoutingRule> rules = new ArrayList<>();
        for (ShlinkRule rule : theirRules(link)) {
            try {
                rules.add(rule.toOurs());
            } catch (InvalidInputException unlike) {
                if (warnings.size() < MOST_WARNINGS) {
                    warnings.add(link.shortUrl() + ": the rule that leads to " + rule.longUrl() + " is left out. "
                            + unlike.detail());
                }
            }
        }
        return rules;
    }

    private List<ShlinkRule> theirRules(ShortUrl link) {
        Map<String, @Nullable String> byDevice = link.deviceLongUrls();
        if (byDevice != null) {
            return byDevice.entrySet().stream()
                    .filter(device -> device.getValue() != null)
                    .map(device -> new ShlinkRule(
                            device.getValue(), 0, List.of(new ShlinkRule.Part("device", null, device.getKey()))))
                    .toList();
        }
        return Objects.equals(link.hasRedirectRules(), false)
                ? List.of()
                : Api.retrying(() -> shlink.rules(link.shortCode(), link.domain())).redirectRules().stream()
                        .sorted(Comparator.comparingInt(ShlinkRule::priority))
                        .toList();
    }

    @Override
    public boolean hasOwnColumns() {
        return false;
    }

    @Override
    public boolean hasVisits() {
        return true;
    }

    /** A link that has all its visits here already is not asked for, which is how a second run goes on from the first. */
    @Override
    public void bringVisits(VisitSender visits) throws IOException {
        try (MappingIterator<Row> rows =
                ContractJson.MAPPER.readerFor(Row.class).readValues(file.toFile())) {
            Iterators.partition(Iterators.filter(rows, row -> row.clicks() > 0), PAGE)
                    .forEachRemaining(part -> {
                        List<LinkName> names = part.stream().map(this::nameHere).toList();
                        List<Long> had = visits.importedOf(names);
                        for (int i = 0; i < part.size(); i++) {
                            if (had.get(i) >= part.get(i).clicks()) {
                                visits.hadAlready(had.get(i));
                            } else {
                                bringVisits(part.get(i), names.get(i), visits);
                            }
                        }
                    });
        }
    }

    private LinkName nameHere(Row row) {
        WebUrl url = WebUrl.parse(row.shortUrl());
        String path = url.path().substring(1);
        return new LinkName(
                DomainName.normalize(requireNonNullElse(placement.domain(), url.host())),
                requireNonNullElse(PathSegment.decode(path), path));
    }

    private void bringVisits(Row row, LinkName name, VisitSender visits) {
        // The newest come first, so without an end a new visit would push one onto the next page too.
        String until =
                Instant.now().minusSeconds(1).truncatedTo(ChronoUnit.SECONDS).toString();
        Map<String, Integer> seen = CacheBuilder.newBuilder()
                .concurrencyLevel(1)
                .maximumSize(REMEMBERED_VISITS)
                .<String, Integer>build()
                .asMap();
        for (ShlinkApi.Paged<ShlinkApi.Visit> page : pages(number -> shlink.visits(
                        row.shlinkCode(),
                        Api.query(
                                "domain",
                                row.shlinkDomain(),
                                "endDate",
                                until,
                                "itemsPerPage",
                                StatsApi.PastVisits.MOST,
                                "page",
                                number))
                .visits())) {
            for (ShlinkApi.Visit visit : page.data()) {
                // Shlink gives a visit no id.
                Instant at = OffsetDateTime.parse(visit.date()).toInstant();
                String content = at + " " + Objects.hash(visit.userAgent(), visit.referer());
                ShlinkApi.Location place = visit.visitLocation();
                visits.add(new PastVisit(
                        content + " " + seen.merge(content, 1, Integer::sum),
                        name.domain(),
                        name.code(),
                        at,
                        visit.userAgent(),
                        visit.referer(),
                        place == null ? null : place.countryCode(),
                        place == null ? null : place.cityName(),
                        visit.potentialBot()));
            }
        }
    }

    private static <T> Iterable<ShlinkApi.Paged<T>> pages(IntFunction<ShlinkApi.Paged<T>> fetch) {
        IntFunction<ShlinkApi.Paged<T>> page = number -> Api.retrying(() -> fetch.apply(number));
        return () -> new AbstractSequentialIterator<>(page.apply(1)) {
            @Override
            protected ShlinkApi.@Nullable Paged<T> computeNext(ShlinkApi.Paged<T> last) {
                ShlinkApi.Pagination at = last.pagination();
                return at.currentPage() < at.pagesCount() ? page.apply(at.currentPage() + 1) : null;
            }
        };
    }

    @Override
    public void close() throws IOException {
        Files.delete(file);
    }
}
