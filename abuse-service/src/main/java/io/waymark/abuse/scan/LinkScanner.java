package io.waymark.abuse.scan;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.abuse.link.Rulings;
import io.waymark.abuse.listing.Listing;
import io.waymark.abuse.listing.Listings;
import io.waymark.contract.internal.Ruling;
import io.waymark.core.blocklist.WebRiskWarning;
import io.waymark.core.link.Link;
import io.waymark.outbound.webrisk.WebRisk;
import io.waymark.outbound.webrisk.WebRiskSettings;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks links' destinations, without ever fetching one, and takes down those that are listed. */
@Singleton
public final class LinkScanner {
    private static final String ACTOR = "scanner";
    private static final Duration WEB_RISK_DEADLINE = Duration.ofSeconds(3);

    /**
     * What a scan did.
     *
     * @param judged the links about which every check answered
     */
    record Outcome(List<Link> judged, int disabled) {}

    private final Listings listings;
    private final Rulings rulings;
    private final WebRisk webRisk;
    private final MeterRegistry metrics;

    LinkScanner(Listings listings, Rulings rulings, WebRiskSettings settings, Clock clock, MeterRegistry metrics) {
        this.listings = listings;
        this.rulings = rulings;
        this.webRisk = new WebRisk(settings, settings.scanQuota(), WEB_RISK_DEADLINE, clock, metrics);
        this.metrics = metrics;
    }

    /** The one client of this replica, and so the one quota. */
    public WebRisk webRisk() {
        return webRisk;
    }

    Outcome againstLists(List<Link> links, String trigger) {
        return scan(links, trigger, url -> WebRisk.Answer.CLEAN);
    }

    /** Asks Web Risk too, if it is on. */
    Outcome thoroughly(List<Link> links, String trigger) {
        return scan(links, trigger, url -> webRisk.lookUp(url).join());
    }

    private Outcome scan(List<Link> links, String trigger, Function<String, WebRisk.Answer> secondOpinion) {
        Listing listing = listings.current();
        ListMultimap<String, Link> hitsByReason = ArrayListMultimap.create();
        List<Link> judged = new ArrayList<>();
        for (Link link : links) {
            Finding finding = link.cleared() || link.blocks().hasTakedownOfDestination()
                    ? Finding.CLEAN
                    : judge(link, listing, secondOpinion);
            if (finding.reason() != null) {
                hitsByReason.put(finding.reason(), link);
            }
            if (finding.answered()) {
                judged.add(link);
            }
        }
        int disabled = hitsByReason.keySet().stream()
                .mapToInt(reason ->
                        rulings.apply(Ruling.Action.DISABLE_UNLESS_CLEARED, hitsByReason.get(reason), reason, ACTOR))
                .sum();
        metrics.counter("waymark.abuse.links.scanned", "trigger", trigger).increment(judged.size());
        return new Outcome(judged, disabled);
    }

    /** One listed destination condemns the link. The lists come first, since they cost no quota. */
    private static Finding judge(Link link, Listing listing, Function<String, WebRisk.Answer> secondOpinion) {
        List<String> urls = link.destinations().stream()
                .filter(url -> !listing.merged().allows(url))
                .toList();
        for (String url : urls) {
            List<String> sources = listing.listedBy(url);
            if (!sources.isEmpty()) {
                return new Finding(
                        "The destination is on the blocklist, listed by " + String.join(" and ", sources) + ".", true);
            }
        }
        boolean answered = true;
        for (String url : urls) {
            WebRisk.Answer answer = secondOpinion.apply(url);
            if (answer.threat() != null) {
                return new Finding(new WebRiskWarning(answer.threat()).aboutDestination(), true);
            }
            answered &= answer.answered();
        }
        return new Finding(null, answered);
    }

    private record Finding(@Nullable String reason, boolean answered) {
        static final Finding CLEAN = new Finding(null, true);
    }
}
