package io.waymark.create.link;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.link.LinkView;
import io.waymark.core.link.Link;
import io.waymark.create.audit.Names;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;

/** Shows links as they stand now. */
@Singleton
public final class LinkViews {
    private final Site site;
    private final Names names;
    private final Clock clock;

    LinkViews(Site site, Names names, Clock clock) {
        this.names = names;
        this.site = site;
        this.clock = clock;
    }

    public Uni<LinkView> of(Link link) {
        return of(List.of(link)).map(shown -> shown.get(0));
    }

    public Uni<List<LinkView>> of(List<Link> links) {
        return names.of(links.stream()
                        .map(Link::createdBy)) // The change is made, and its answer must not fail for want of a name.
                .onFailure()
                .recoverWithItem(Collections.emptyMap())
                .map(makers -> {
                    Instant now = clock.instant();
                    return links.stream()
                            .map(link -> LinkView.of(link, site.shortUrl(link.domain(), link.code()), now)
                                    .createdByName(makers.get(link.createdBy()))
                                    .build())
                            .toList();
                });
    }

    /** The answer, with its ETag. */
    public static RestResponse.ResponseBuilder<LinkView> respond(RestResponse.Status status, LinkView link) {
        return RestResponse.ResponseBuilder.create(status, link).header("ETag", link.etag());
    }
}
