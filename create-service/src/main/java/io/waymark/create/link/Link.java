package io.waymark.create.link;

import io.waymark.core.link.Block;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.LinkStatus;
import io.waymark.mapping.LinkKey;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row of the link table, whose migration explains each column. */
public record Link(
        String domain,
        String folded,
        String code,
        boolean caseSensitive,
        String workspace,
        LinkStatus status,
        @Nullable String url,
        @Nullable String title,
        List<String> tags,
        @Nullable String campaign,
        @Nullable String externalId,
        boolean forwardQuery,
        boolean perRecipient,
        Instant createdAt,
        Instant updatedAt,
        @Nullable Instant expiresAt,
        @Nullable Instant retiresAt,
        @Nullable Instant unscannedSince,
        boolean cleared,
        boolean goodRecord,
        Blocks blocks,
        long importedClicks,
        long version) {
    public static final String BY_OWNER = Blocks.BY_OWNER;
    public static final String BY_MODERATOR = Blocks.BY_MODERATOR;

    public LinkId id() {
        return new LinkId(domain, code);
    }

    public LinkKey key() {
        return new LinkKey(domain, folded);
    }

    /** The row says expired only once it is wiped; this says so from the instant of expiry or retirement. */
    public LinkStatus statusAt(Instant now) {
        boolean ended =
                (expiresAt != null && !now.isBefore(expiresAt)) || (retiresAt != null && !now.isBefore(retiresAt));
        return status == LinkStatus.ACTIVE && ended ? LinkStatus.EXPIRED : status;
    }

    public boolean isWiped() {
        return url == null;
    }

    public boolean isTakenDown() {
        return status == LinkStatus.DISABLED && blocks.hasTakedown();
    }

    public @Nullable String disabledBy() {
        return blocks.disabledBy();
    }

    public @Nullable String disabledReason() {
        return blocks.disabledReason();
    }

    /** Whether a spelling that folds as this link's code does reaches it. */
    public boolean isReachedBy(String spelling) {
        return !caseSensitive || code.equals(spelling);
    }

    /** With the block of an owner or a moderator who disables this one link. */
    public Link disabled(String by, @Nullable String reason) {
        return withBlocks(blocks.with(Block.of(by.equals(BY_MODERATOR) ? Block.Kind.LINK : Block.Kind.OWNER, reason)));
    }

    /** Disabled while any is left. A wiped link stays as it ended. */
    public Link withBlocks(Blocks next) {
        return isWiped() || next.equals(blocks)
                ? this
                : toBuilder()
                        .status(next.isEmpty() ? LinkStatus.ACTIVE : LinkStatus.DISABLED)
                        .blocks(next)
                        .build();
    }

    /** Without all that a person wrote, since any of it may be personal data. The code stays taken. */
    public Link wiped(LinkStatus endedAs) {
        return toBuilder()
                .status(endedAs)
                .url(null)
                .title(null)
                .tags(List.of())
                .externalId(null)
                .blocks(blocks.wiped())
                .unscannedSince(null)
                .build();
    }

    public LinkBuilder toBuilder() {
        return new LinkBuilder(this);
    }
}
