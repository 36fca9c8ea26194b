package io.waymark.abuse.link;

import io.waymark.core.link.Blocks;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.url.Destination;
import org.jspecify.annotations.Nullable;

/**
 * A row of the link table, read for one decision and never kept.
 *
 * @param status expired from the instant of expiry or retirement
 * @param url null once wiped
 * @param cleared a moderator restored it, so lists don't apply to this destination
 */
public record StoredLink(
        Position position,
        String code,
        boolean caseSensitive,
        String workspace,
        LinkStatus status,
        @Nullable String url,
        boolean cleared,
        Blocks blocks) {

    public LinkName name() {
        return new LinkName(position.afterDomain(), code);
    }

    public boolean isTakenDown() {
        return status == LinkStatus.DISABLED && blocks.hasTakedown();
    }

    /** A link that is disabled for another reason than its destination counts too, since that may be lifted. */
    public boolean isOpenToScans() {
        return url != null && !cleared && !blocks.hasTakedownOfDestination();
    }

    public @Nullable String host() {
        return url == null ? null : Destination.stored(url).host();
    }

    /** Text about this link that may be stored: a copy of the destination would outlive the link's deletion. */
    public String withoutDestination(String text) {
        return url == null ? text : text.replace(url, "[the destination]");
    }
}
