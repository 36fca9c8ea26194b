package io.waymark.create.editing;

import io.waymark.core.link.LinkStatus;
import io.waymark.create.link.Link;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** What an owner can do to a link's state. Each leaves alone a link that it doesn't apply to. */
public final class OwnerActions {
    private OwnerActions() {}

    /** It never replaces a moderator's takedown, or the owner could then enable the link. */
    public static Link disable(Link link) {
        return link.status() == LinkStatus.ACTIVE ? link.disabled(Link.BY_OWNER, null) : link;
    }

    public static Link enable(Link link) {
        return link.status() == LinkStatus.DISABLED && !link.isTakenDown() && !link.isWiped() ? link.enabled() : link;
    }

    public static Link expire(Link link, Instant now) {
        Instant expiresAt = link.expiresAt();
        boolean leave = link.isWiped() || link.isTakenDown() || (expiresAt != null && !expiresAt.isAfter(now));
        return leave
                ? link
                : link.toBuilder().expiresAt(now.truncatedTo(ChronoUnit.MILLIS)).build();
    }

    public static Link delete(Link link) {
        return link.wiped(LinkStatus.DELETED);
    }
}
