package io.waymark.archive.answer;

import com.google.common.base.CharMatcher;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.ArchivedLink;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.link.Resolution;
import io.waymark.core.link.ServedLink;
import io.waymark.core.routing.Visitor;
import io.waymark.core.url.PathSegment;
import io.waymark.core.url.QueryForwarding;
import io.waymark.pages.Page;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;

/**
 * What a link's visitors get, as of when the archive is written.
 *
 * @param url empty unless visitors may see it
 * @param until when the link turns to gone, in epoch milliseconds, or {@link ServedLink#NEVER}
 * @param endDate the date on the notice page, or empty
 */
public record Answer(
        String domain,
        ShortCode code,
        boolean caseSensitive,
        Outcome outcome,
        String url,
        Behaviour behaviour,
        long until,
        String endDate,
        boolean startsLater) {

    private static final CharMatcher PRINTABLE_ASCII = CharMatcher.inRange(' ', '~');

    /** Each but the first is a page of the same name. */
    public enum Outcome {
        REDIRECT,
        NOTICE,
        WARNING,
        PAUSED,
        GONE,
        /** It has a password or a limit, or is not open yet. A static server could keep none of those. */
        CLOSED;

        public Page page() {
            return Page.valueOf(name());
        }
    }

    public static Answer of(ArchivedLink archived, Instant now) {
        Link row = archived.link();
        ServedLink link = ServedLink.of(row);
        Resolution live = Resolution.of(link, Visitor.UNKNOWN, now.toEpochMilli(), archived.listed());
        Outcome outcome = switch (live.outcome()) {
            case REDIRECT, FALLBACK -> Outcome.REDIRECT;
            case NOTICE -> Outcome.NOTICE;
            case GUARDED, NOT_OPEN -> Outcome.CLOSED;
            case PAUSED -> Outcome.PAUSED;
            case WARNING -> Outcome.WARNING;
            case GONE -> Outcome.GONE;
        };
        String url = outcome == Outcome.CLOSED ? "" : live.url();
        boolean fellBack = live.outcome() == Resolution.Outcome.FALLBACK;
        // The targets rely on this: they part fields and rules with tabs and line ends.
        if (!PRINTABLE_ASCII.matchesAllOf(url)) {
            throw new InvalidInputException(
                    "url", "The destination of " + row.domain() + "/" + row.code() + " is not percent-encoded.");
        }
        boolean settled = outcome == Outcome.GONE || row.status() == LinkStatus.DISABLED;
        long until =
                settled ? ServedLink.NEVER : Math.min(fellBack ? ServedLink.NEVER : link.expiresAt(), link.retiresAt());
        String endDate = outcome == Outcome.NOTICE
                ? LocalDate.ofInstant(row.retiresAt(), ZoneOffset.UTC).toString()
                : "";
        return new Answer(
                row.domain(),
                ShortCode.of(row.code()),
                row.caseSensitive(),
                outcome,
                url,
                QueryForwarding.appliesTo(url) && !fellBack
                        ? row.behaviour()
                        : row.behaviour().toBuilder().forwardQuery(false).build(),
                until,
                endDate,
                !settled && row.behaviour().startsAfter(now.toEpochMilli()));
    }

    /** Whether a visitor gets to the destination, at once or by way of the notice page. */
    public boolean leadsOn() {
        return !url.isEmpty();
    }

    public boolean leadsToTheWeb() {
        return url.startsWith("https://") || url.startsWith("http://");
    }

    public boolean ends() {
        return until != ServedLink.NEVER;
    }

    /** Percent-encoded, with its slash. */
    public String path() {
        return "/" + PathSegment.encodeKeepingSlashes(code.spelling());
    }

    /** The status that a server answers with. */
    public int status(ArchivedSite site) {
        return switch (outcome) {
            case REDIRECT -> site.redirectStatus();
            case WARNING, PAUSED -> 403;
            case GONE -> site.goneStatus();
            case NOTICE, CLOSED -> 200;
        };
    }
}
