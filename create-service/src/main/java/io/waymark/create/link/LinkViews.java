package io.waymark.create.link;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.LinkViewBuilder;
import io.waymark.core.link.Link;
import io.waymark.create.audit.Names;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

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

    public LinkView of(Link link) {
        return withSecret(link, null);
    }

    public Uni<List<LinkView>> withMakers(List<Link> links) {
        return names.of(links.stream().map(Link::createdBy))
                .map(known -> links.stream()
                        .map(link -> LinkViewBuilder.builder(of(link))
                                .createdByName(known.get(link.createdBy()))
                                .build())
                        .toList());
    }

    public LinkView withSecret(Link link, @Nullable String secret) {
        return LinkView.of(link, site.shortUrl(link.domain(), link.code()), clock.instant())
                .secret(secret)
                .build();
    }

    /** The answer, with its ETag. */
    public static RestResponse.ResponseBuilder<LinkView> respond(RestResponse.Status status, LinkView link) {
        return RestResponse.ResponseBuilder.create(status, link).header("ETag", link.etag());
    }
}
