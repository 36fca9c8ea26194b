package io.waymark.create.link;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.link.LinkView;
import io.waymark.core.link.Link;
import io.waymark.core.routing.RoutingRule;
import io.waymark.create.audit.Names;
import io.waymark.create.storage.Database;
import io.waymark.platform.Site;
import io.waymark.platform.location.LocationSettings;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Shows links as they stand now. */
@Singleton
public final class LinkViews {
    private final Site site;
    private final Names names;
    private final Database database;
    private final LocationSettings location;
    private final Clock clock;

    LinkViews(Site site, Names names, Database database, LocationSettings location, Clock clock) {
        this.database = database;
        this.location = location;
        this.names = names;
        this.site = site;
        this.clock = clock;
    }

    public Uni<LinkView> of(Link link) {
        return of(List.of(link)).map(shown -> shown.get(0));
    }

    public Uni<List<LinkView>> of(List<Link> links) {
        return withClicksUsed(links).chain(this::withMakers);
    }

    public Uni<List<Link>> withClicksUsed(List<Link> links) {
        return ClickCounts.fillIn(database, links);
    }

    private Uni<List<LinkView>> withMakers(List<Link> links) {
        return names.of(links.stream()
                        .map(Link::createdBy)) // The change is made, and its answer must not fail for want of a name.
                .onFailure()
                .recoverWithItem(Collections.emptyMap())
                .map(makers -> {
                    Instant now = clock.instant();
                    return links.stream()
                            .map(link -> LinkView.of(link, site.shortUrl(link.domain(), link.code()), now)
                                    .createdByName(makers.get(link.createdBy()))
                                    .warnings(warnings(link))
                                    .build())
                            .toList();
                });
    }

    private @Nullable List<String> warnings(Link link) {
        List<RoutingRule> rules = link.behaviour().rules();
        if (rules.isEmpty() || location.geoipDatabase().isPresent()) {
            return null;
        }
        List<String> warnings = new ArrayList<>();
        if (location.countryHeader().isEmpty()
                && rules.stream().anyMatch(rule -> !rule.when().country().isEmpty())) {
            warnings.add(
                    "No rule by country can hold: this installation has no GeoIP file, and no CDN's header for the country.");
        }
        if (rules.stream().anyMatch(rule -> !rule.when().city().isEmpty())) {
            warnings.add("No rule by city can hold: this installation has no GeoIP file.");
        }
        return warnings.isEmpty() ? null : warnings;
    }

    /** The answer, with its ETag. */
    public static RestResponse.ResponseBuilder<LinkView> respond(RestResponse.Status status, LinkView link) {
        return RestResponse.ResponseBuilder.create(status, link).header("ETag", link.etag());
    }
}
