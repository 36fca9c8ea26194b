package io.waymark.core.link;

import io.waymark.core.blocklist.WebRiskWarning;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link Link} that it takes to answer a visitor, in a form that is cheap to cache. Times are epoch milliseconds, or {@link #NEVER}.
 *
 * @param url null once wiped
 * @param retiresAt the sunset's end date for an idle link: a notice page until then, gone after
 * @param cleared a moderator restored it, so the blocklist doesn't apply to this destination
 * @param unscannedSince when the destination was set, if no blocklist has been asked about it
 * @param goodRecord whether its creator had a good record then
 * @param paused whether it is disabled by its owner alone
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
        Behaviour behaviour,
        boolean perRecipient,
        boolean cleared,
        long unscannedSince,
        boolean goodRecord,
        String workspace,
        @Nullable String campaign,
        boolean paused,
        @Nullable String webRiskThreat) {
    public static final long NEVER = Long.MAX_VALUE;

    public static ServedLink of(Link link) {
        WebRiskWarning warning = link.disabledReason() == null ? null : WebRiskWarning.parse(link.disabledReason());
        return new ServedLink(
                link.code(),
                link.caseSensitive(),
                link.version(),
                link.status(),
                link.url(),
                millis(link.expiresAt()),
                millis(link.retiresAt()),
                link.behaviour(),
                link.perRecipient(),
                link.cleared(),
                millis(link.unscannedSince()),
                link.goodRecord(),
                link.workspace(),
                link.campaign(),
                link.status() == LinkStatus.DISABLED && Blocks.BY_OWNER.equals(link.disabledBy()),
                warning == null ? null : warning.threat());
    }

    static long millis(@Nullable Instant time) {
        return time == null ? NEVER : time.toEpochMilli();
    }

    /** Whether a spelling that folds as this link's code does reaches this link. */
    public boolean isReachedBy(String spelling) {
        return !caseSensitive || code.equals(spelling);
    }

    public List<String> destinations() {
        return behaviour.destinationsWith(url);
    }
}
