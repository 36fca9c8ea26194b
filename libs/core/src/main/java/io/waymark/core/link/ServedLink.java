package io.waymark.core.link;

import org.jspecify.annotations.Nullable;

/**
 * What it takes to answer a visitor. Times are epoch milliseconds, or {@link #NEVER}.
 *
 * @param url null once wiped
 * @param retiresAt the sunset's end date for an idle link: a notice page until then, gone after
 * @param cleared a moderator restored it, so the blocklist doesn't apply to this destination
 * @param unscannedSince when the destination was set, if no blocklist has been asked about it
 * @param goodRecord whether its creator had a good record then
 * @param webRiskThreat what Web Risk suspected, if that is why the link is disabled
 */
public record ServedLink(
        String code,
        boolean caseSensitive,
        long version,
        LinkStatus status,
        @Nullable String url,
        long expiresAt,
        long retiresAt,
        boolean forwardQuery,
        boolean perRecipient,
        boolean cleared,
        long unscannedSince,
        boolean goodRecord,
        String workspace,
        @Nullable String campaign,
        @Nullable String webRiskThreat) {
    public static final long NEVER = Long.MAX_VALUE;

    /** What a visitor gets, whether from the live service or from an archive. */
    public enum Outcome {
        REDIRECT,
        WARNING,
        GONE,
        NOTICE
    }

    public ServedLink withWebRiskThreat(String threat) {
        return new ServedLink(
                code,
                caseSensitive,
                version,
                status,
                url,
                expiresAt,
                retiresAt,
                forwardQuery,
                perRecipient,
                cleared,
                unscannedSince,
                goodRecord,
                workspace,
                campaign,
                threat);
    }

    /** Whether a spelling that folds as this link's code does reaches this link. */
    public boolean isReachedBy(String spelling) {
        return !caseSensitive || code.equals(spelling);
    }

    /** {@code listed}: whether the blocklist has the destination. */
    public Outcome outcomeAt(long now, boolean listed) {
        // Disabled comes before expiry, so that the warning outlives the link.
        if (status == LinkStatus.DISABLED) {
            return Outcome.WARNING;
        }
        if (status != LinkStatus.ACTIVE || url == null || now >= expiresAt || now >= retiresAt) {
            return Outcome.GONE;
        }
        if (listed && !cleared) {
            return Outcome.WARNING;
        }
        return retiresAt == NEVER ? Outcome.REDIRECT : Outcome.NOTICE;
    }
}
