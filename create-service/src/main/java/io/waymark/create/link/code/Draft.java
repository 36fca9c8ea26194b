package io.waymark.create.link.code;

import io.waymark.api.access.Caller;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A link that has been checked but not made. It has a code only if one was chosen.
 *
 * @param askedExpiry the expiry that the request named, as against the retention's default
 */
public record Draft(Link link, @Nullable Instant askedExpiry) {
    /** Strangers can't share a link that each could edit, and a recipient's link, a split or one that counts its clicks must be theirs alone. */
    boolean mayShareALink() {
        return link.caseSensitive()
                && !link.behaviour().guardsItsDestination()
                && link.behaviour().split().isEmpty()
                && !link.perRecipient()
                && !link.workspace().equals(Caller.ANONYMOUS_WORKSPACE);
    }

    /** Whether a link made earlier from an equal request still does what this one asks. */
    boolean isServedBy(Link earlier) {
        return earlier.statusAt(link.createdAt()) == LinkStatus.ACTIVE
                && earlier.retiresAt() == null
                && earlier.workspace().equals(link.workspace())
                && Objects.equals(earlier.url(), link.url())
                && earlier.behaviour().equals(link.behaviour())
                && (askedExpiry == null ? lastsLongEnough(earlier) : askedExpiry.equals(earlier.expiresAt()));
    }

    /** Its owner may have given it an expiry since. Under a retention, half the life of a new link will do. */
    private boolean lastsLongEnough(Link earlier) {
        Instant end = earlier.expiresAt();
        Instant usualEnd = link.expiresAt();
        if (end == null || usualEnd == null) {
            return end == null;
        }
        return Duration.between(link.createdAt(), end).compareTo(Duration.between(end, usualEnd)) >= 0;
    }
}
