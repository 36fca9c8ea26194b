package io.waymark.core.link;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A whole row of the link table, as an archive stores it and a restore takes it. Its keys follow from the code.
 *
 * @param blocks null where {@code disabledBy} and {@code disabledReason} say it all
 * @param listed whether the blocklist had the destination when the row was archived
 */
@JsonInclude(NON_NULL)
public record LinkRow(
        String domain,
        String code,
        LinkStatus status,
        @Nullable String url,
        @JsonInclude(NON_DEFAULT) boolean caseSensitive,
        String workspace,
        long version,
        Instant createdAt,
        Instant updatedAt,
        @Nullable Instant expiresAt,
        @Nullable Instant retiresAt,
        @Nullable Instant unscannedSince,
        @Nullable String title,
        @Nullable List<String> tags,
        @Nullable String campaign,
        @Nullable String externalId,
        @JsonInclude(NON_DEFAULT) long importedClicks,
        @JsonInclude(NON_DEFAULT) boolean forwardQuery,
        @JsonInclude(NON_DEFAULT) boolean perRecipient,
        @JsonInclude(NON_DEFAULT) boolean cleared,
        @JsonInclude(NON_DEFAULT) boolean goodRecord,
        @Nullable String disabledBy,
        @Nullable String disabledReason,
        @Nullable List<Block> blocks,
        @JsonInclude(NON_DEFAULT) boolean listed) {

    public boolean expiredAt(Instant now) {
        return expiresAt != null && !now.isBefore(expiresAt);
    }

    /** The row says expired only once it is wiped; this says so from the instant of expiry or retirement. */
    public LinkStatus statusAt(Instant now) {
        boolean ended = expiredAt(now) || (retiresAt != null && !now.isBefore(retiresAt));
        return status == LinkStatus.ACTIVE && ended ? LinkStatus.EXPIRED : status;
    }

    public Blocks effectiveBlocks() {
        return Blocks.ofRow(status, url == null, disabledBy, disabledReason, blocks);
    }

    public ServedLink served() {
        return new ServedLink(
                code,
                caseSensitive,
                version,
                status,
                url,
                millis(expiresAt),
                millis(retiresAt),
                forwardQuery,
                perRecipient,
                cleared,
                millis(unscannedSince),
                goodRecord,
                workspace,
                campaign,
                null);
    }

    /** The next version, taken down as by a moderator. */
    public LinkRow disabled(String reason, Instant now) {
        return new LinkRow(
                domain,
                code,
                LinkStatus.DISABLED,
                url,
                caseSensitive,
                workspace,
                version + 1,
                createdAt,
                now,
                expiresAt,
                retiresAt,
                unscannedSince,
                title,
                tags,
                campaign,
                externalId,
                importedClicks,
                forwardQuery,
                perRecipient,
                false,
                goodRecord,
                Blocks.BY_MODERATOR,
                reason,
                effectiveBlocks().with(Block.of(Block.Kind.LINK, reason)).recorded(),
                listed);
    }

    /** The next version, as a tombstone. */
    public LinkRow wiped(LinkStatus end, Instant now) {
        return new LinkRow(
                domain,
                code,
                end,
                null,
                caseSensitive,
                workspace,
                version + 1,
                createdAt,
                now,
                expiresAt,
                retiresAt,
                null,
                null,
                null,
                campaign,
                null,
                importedClicks,
                forwardQuery,
                perRecipient,
                false,
                goodRecord,
                null,
                null,
                null,
                false);
    }

    private static long millis(@Nullable Instant time) {
        return time == null ? ServedLink.NEVER : time.toEpochMilli();
    }
}
