package io.waymark.abuse.scan;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.listing.Listings;
import io.waymark.core.click.ClickBatch;
import io.waymark.core.click.ClickHandler;
import io.waymark.core.click.ClickRecord;
import io.waymark.core.link.LinkName;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Follows the clicks, to scan a surging link ahead of any rescan and to know how far a reported one reaches. The
 * counts are in memory and bounded: when full, the least clicked links are forgotten.
 */
@Singleton
public final class ClickWatch implements ClickHandler {
    private final Links links;
    private final Listings listings;
    private final LinkScanner scanner;
    private final Counter unreadable;
    private final int surgeClicks;
    private final Cache<LinkName, AtomicLong> thisMinute;
    private final Cache<LinkName, Long> uncredited;

    /** The revision of the lists at each link's last scan. Web Risk is asked again only when the entry lapses. */
    private final Cache<LinkName, AtomicLong> scannedLately;

    ClickWatch(Links links, Listings listings, LinkScanner scanner, ScanSettings settings, MeterRegistry metrics) {
        this.unreadable = metrics.counter("waymark.abuse.dropped", "reason", "unreadable-record");
        this.links = links;
        this.listings = listings;
        this.scanner = scanner;
        this.surgeClicks = settings.surgeClicks();
        this.thisMinute = table(settings, Duration.ofMinutes(1));
        this.uncredited = table(settings, Duration.ofDays(1));
        this.scannedLately = table(settings, Duration.ofMinutes(30));
    }

    private static <V> Cache<LinkName, V> table(ScanSettings settings, Duration life) {
        return Caffeine.newBuilder()
                .maximumSize(settings.watchedLinks())
                .expireAfterWrite(life)
                .build();
    }

    /** The link's clicks since this was last asked. */
    public long takeClicks(LinkName link) {
        return requireNonNullElse(uncredited.asMap().remove(link), 0L);
    }

    @Override
    public void handle(List<ClickRecord> records) {
        Map<LinkName, Long> clicks = new HashMap<>();
        for (ClickRecord record : records) {
            ClickBatch batch;
            try {
                batch = ClickBatch.decode(record.batch());
            } catch (IllegalArgumentException damaged) {
                unreadable.increment();
                continue;
            }
            batch.clicks()
                    .forEach(click ->
                            clicks.merge(new LinkName(click.domain(), click.code()), (long) batch.weight(), Long::sum));
        }
        List<LinkName> surging = clicks.entrySet().stream()
                .filter(link -> thisMinute(link.getKey()).get() + link.getValue() >= surgeClicks)
                .map(Map.Entry::getKey)
                .toList();
        if (!surging.isEmpty()) {
            scan(surging);
        }
        // Last, since after a failed scan the same batches come again.
        clicks.forEach((link, count) -> {
            uncredited.asMap().merge(link, count, Long::sum);
            thisMinute(link).addAndGet(count);
        });
    }

    private AtomicLong thisMinute(LinkName link) {
        return thisMinute.get(link, first -> new AtomicLong());
    }

    private void scan(List<LinkName> surging) {
        long revision = listings.current().revision();
        List<LinkName> fresh = new ArrayList<>();
        List<LinkName> outdated = new ArrayList<>();
        for (LinkName link : surging) {
            AtomicLong scannedAt = scannedLately.getIfPresent(link);
            if (scannedAt == null) {
                fresh.add(link);
            } else if (scannedAt.get() != revision) {
                outdated.add(link);
            }
        }
        scanner.againstLists(links.named(outdated), "surge");
        scannedLately.getAllPresent(outdated).values().forEach(scannedAt -> scannedAt.set(revision));
        scanner.thoroughly(links.named(fresh), "surge");
        fresh.forEach(link -> scannedLately.put(link, new AtomicLong(revision)));
    }
}
