package io.waymark.create.link.editing;

import io.waymark.core.link.Block;
import io.waymark.core.link.Block.Kind;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkStatus;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** What an owner can do to a link's state. Each leaves alone a link that it doesn't apply to. */
public final class OwnerActions {
    private OwnerActions() {}

    /** A moderator's takedown stays, and this outlasts it. */
    public static Link disable(Link link) {
        Blocks blocks = link.blocks();
        return blocks.has(Kind.OWNER)
                ? link
                : link.withBlocks(blocks.without(Kind.UNRECORDED_PAUSE).with(Block.OWNER));
    }

    /** Naming the link overrides its campaign's pause too. */
    public static Link enable(Link link) {
        return link.withBlocks(
                link.blocks().without(Kind.OWNER).without(Kind.UNRECORDED_PAUSE).without(Kind.CAMPAIGN));
    }

    /** A pause that was there before is the link's own. */
    public static Link disableWithCampaign(Link link) {
        Link earlier = link.blocks().has(Kind.UNRECORDED_PAUSE) ? disable(link) : link;
        return earlier.withBlocks(earlier.blocks().with(Block.CAMPAIGN));
    }

    /** A campaign that was disabled under release 1.0 left no other mark than an unrecorded pause. */
    public static Link enableWithCampaign(Link link) {
        return link.withBlocks(link.blocks().without(Kind.CAMPAIGN).without(Kind.UNRECORDED_PAUSE));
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
