package io.waymark.abuse.scan;

import io.quarkus.runtime.StartupEvent;
import io.waymark.abuse.background.Background;
import io.waymark.abuse.background.Topics;
import io.waymark.abuse.link.LinkName;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.link.Rulings;
import io.waymark.abuse.link.StoredLink;
import io.waymark.abuse.listing.Listings;
import io.waymark.api.webrisk.WebRisk;
import io.waymark.core.link.LinkEvent;
import io.waymark.core.moderation.Ruling;
import io.waymark.platform.Site;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;

/** Scans links as they are made or edited, and those that screening had to leave unscanned. */
@Singleton
final class NewLinks {
    /** A flood of unscanned links leaves this much of the Web Risk quota to surging links and our own domains. */
    private static final double RESERVED_QUOTA = 0.5;

    private static final int PAGE = 1_500;
    private static final int WEB_RISK_PAGE = 20;

    private final Links links;
    private final Listings listings;
    private final LinkScanner scanner;
    private final Rulings rulings;

    NewLinks(Links links, Listings listings, LinkScanner scanner, Rulings rulings) {
        this.links = links;
        this.listings = listings;
        this.scanner = scanner;
        this.rulings = rulings;
    }

    void start(@Observes StartupEvent start, Topics topics, Background background, Site site) {
        topics.follow(
                "link-events",
                site.linksTopic(),
                Topics.From.EARLIEST,
                LinkEvent::decode,
                events -> events.forEach(this::scan));
        background.drain("unscanned", Duration.ofSeconds(1), this::scanUnscanned);
    }

    /** Closes the gap in which a list changed after screening read it. The row is read afresh, so order doesn't matter. */
    private void scan(LinkEvent event) {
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
        List<StoredLink> waiting = limit == 0 ? List.of() : links.unscanned(limit);
        return !waiting.isEmpty()
                && rulings.apply(
                                Ruling.Action.MARK_SCANNED,
                                scanner.thoroughly(waiting, "unscanned").judged(),
                                "",
                                "")
                        > 0;
    }
}
