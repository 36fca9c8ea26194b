package io.waymark.abuse.scan;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.Sets;
import io.quarkus.runtime.StartupEvent;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.link.Rulings;
import io.waymark.abuse.listing.Listings;
import io.waymark.contract.internal.Ruling;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkEvent;
import io.waymark.core.link.LinkEventHandler;
import io.waymark.core.link.LinkName;
import io.waymark.outbound.webrisk.WebRisk;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Scans links as they are made or edited, and those that screening had to leave unscanned. */
@Singleton
final class NewLinks implements LinkEventHandler {
    /** A flood of unscanned links leaves this much of the Web Risk quota to surging links and our own domains. */
    private static final double RESERVED_QUOTA = 0.5;

    private static final String UNSCANNED = "unscanned";
    private static final int PAGE = 1_500;
    private static final int WEB_RISK_PAGE = 20;

    private final Links links;
    private final Listings listings;
    private final LinkScanner scanner;
    private final Rulings rulings;
    private final Workers workers;

    /** Those that Web Risk lately left unanswered. They go last, or a few that it never answers would take every turn. */
    private final Cache<LinkName, Boolean> unanswered = Caffeine.newBuilder()
            .maximumSize(PAGE)
            .expireAfterWrite(Duration.ofHours(1))
            .build();

    NewLinks(Links links, Listings listings, LinkScanner scanner, Rulings rulings, Workers workers) {
        this.links = links;
        this.listings = listings;
        this.scanner = scanner;
        this.rulings = rulings;
        this.workers = workers;
    }

    void start(@Observes StartupEvent start) {
        workers.drain(UNSCANNED, Duration.ofSeconds(5), this::scanUnscanned);
    }

    @Override
    public void handle(List<LinkEvent> events) {
        events.forEach(this::scan);
    }

    /** Closes the gap in which a list changed after screening read it. The row is read afresh, so order doesn't matter. */
    private void scan(LinkEvent event) {
        if (event.links().stream().anyMatch(LinkEvent.Item::unscanned)) {
            workers.wake(UNSCANNED);
        }
        boolean newDestination = event.type() == LinkEvent.Type.CREATED || event.type() == LinkEvent.Type.EDITED;
        if (newDestination && !listings.current().merged().isEmpty()) {
            List<LinkName> names = event.links().stream()
                    .map(link -> new LinkName(event.domain(), link.code()))
                    .toList();
            scanner.againstLists(links.named(names), "event");
        }
    }

    /** The queue is a column of the link table, so it outlasts any outage. */
    private boolean scanUnscanned() {
        WebRisk webRisk = scanner.webRisk();
        int limit = webRisk.isOn() ? Math.min(webRisk.spare(RESERVED_QUOTA), WEB_RISK_PAGE) : PAGE;
        if (limit == 0) {
            return false;
        }
        List<Link> waiting = links.unscanned(limit + (int) unanswered.estimatedSize()).stream()
                .sorted(Comparator.comparing(link -> unanswered.asMap().containsKey(link.name())))
                .limit(limit)
                .toList();
        if (waiting.isEmpty()) {
            return false;
        }
        List<Link> judged = scanner.thoroughly(waiting, UNSCANNED).judged();
        Sets.difference(Set.copyOf(waiting), Set.copyOf(judged)).forEach(link -> unanswered.put(link.name(), true));
        return rulings.apply(Ruling.Action.MARK_SCANNED, judged, "", "") > 0;
    }
}
