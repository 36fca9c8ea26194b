package io.waymark.create.link;

import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** Shows links as they stand now. */
@Singleton
public final class LinkViews {
    private final Site site;
    private final Clock clock;

    LinkViews(Site site, Clock clock) {
        this.site = site;
        this.clock = clock;
    }

    public LinkView of(Link link) {
        return withSecret(link, null);
    }

    public LinkView withSecret(Link link, @Nullable String secret) {
        return new LinkView(
                link.domain(),
                link.code(),
                site.shortUrl(link.domain(), link.code()),
                link.url(),
                link.statusAt(clock.instant()).spelling(),
                link.createdAt(),
                link.updatedAt(),
                link.expiresAt(),
                link.retiresAt(),
                link.title(),
                link.tags(),
                link.campaign(),
                link.externalId(),
                link.forwardQuery(),
                link.perRecipient(),
                link.caseSensitive(),
                link.disabledBy(),
                link.disabledReason(),
                link.blocks().all(),
                link.importedClicks(),
                link.version(),
                secret);
    }
}
