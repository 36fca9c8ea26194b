package io.waymark.abuse.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.base.CharMatcher;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.abuse.input.Limits;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.listing.Listings;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.Link;
import io.waymark.core.net.IpAddresses;
import io.waymark.core.url.Destination;
import io.waymark.core.url.DomainName;
import io.waymark.core.url.PathSegment;
import io.waymark.core.url.WebUrl;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Takes reports from anyone. The answer never tells whether a link exists, or it would be a way to guess codes. */
@Singleton
final class Reports {
    private static final Duration WINDOW = Duration.ofMinutes(1);

    private final Cases cases;
    private final Links links;
    private final Listings listings;
    private final Site site;
    private final int perMinute;
    private final MeterRegistry metrics;
    private final Cache<InetAddress, AtomicInteger> sent =
            Caffeine.newBuilder().maximumSize(100_000).expireAfterWrite(WINDOW).build();

    Reports(Cases cases, Links links, Listings listings, Site site, ReportSettings settings, MeterRegistry metrics) {
        this.cases = cases;
        this.links = links;
        this.listings = listings;
        this.site = site;
        this.perMinute = settings.perMinute();
        this.metrics = metrics;
    }

    void take(@Nullable String shortUrl, @Nullable String reason, InetAddress reporter) {
        WebUrl url = parse(Input.field("shortUrl", shortUrl).requiredText(Limits.LONGEST_TEXT));
        String text = Input.field("reason", reason).requiredText(Limits.LONGEST_TEXT);
        InetAddress source = IpAddresses.source(reporter);
        if (sent.get(source, first -> new AtomicInteger()).incrementAndGet() > perMinute) {
            count("rate-limited");
            throw ProblemType.RATE_LIMITED
                    .with("One address may send " + perMinute + " reports a minute.")
                    .retryAfter(WINDOW);
        }
        Optional<Link> found = find(url).filter(link -> !link.isWiped() && !link.isTakenDown());
        if (found.isEmpty()) {
            count("no-live-link");
            return;
        }
        String sourceHash = listings.keyedHash(found.get().name() + " " + IpAddresses.format(source))
                .toString();
        count(
                cases.report(
                                found.get().name(),
                                sourceHash,
                                found.get().withoutDestination(text),
                                found.get().url())
                        ? "queued"
                        : "repeated");
    }

    private static WebUrl parse(String shortUrl) {
        try {
            Destination address = Destination.parse(shortUrl, Set.of(), host -> false);
            WebUrl url = WebUrl.parse(address.href());
            if (address.host() != null && url.path().length() > 1) {
                return url;
            }
        } catch (InvalidInputException notAUrl) {
            throw new InvalidInputException("shortUrl", notAUrl.detail());
        }
        throw new InvalidInputException("shortUrl", "Give the whole short link, with its code.");
    }

    /** Reads the URL as the redirect service would: the exact spelling, then without a preview mark or punctuation, then a link above it that forwards paths. */
    private Optional<Link> find(WebUrl url) {
        String host = CharMatcher.is('.').trimTrailingFrom(requireNonNull(url.host()));
        String domain = DomainName.ofHost(host, site.defaultDomain());
        if (!links.isShortDomain(domain)) {
            throw new InvalidInputException(
                    "shortUrl",
                    host + " is not one of this service's short domains. Give the short link, not where it leads.");
        }
        String code = requireNonNullElse(PathSegment.decode(url.path().substring(1)), "");
        String bare =
                CharMatcher.is(ShortCode.PREVIEW_MARK).trimTrailingFrom(ShortCode.withoutTrailingPunctuation(code));
        return links.find(domain, code)
                .or(() -> links.find(domain, bare))
                .or(() -> ShortCode.ancestors(code).stream()
                        .limit(ShortCode.MOST_SEGMENTS)
                        .flatMap(above -> links.find(domain, above).stream())
                        .filter(link -> link.behaviour().forwardPath())
                        .findFirst());
    }

    private void count(String outcome) {
        metrics.counter("waymark.abuse.reports", "outcome", outcome).increment();
    }
}
