package io.waymark.archive.answer;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.ArchivedLink;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.link.ServedLink;
import io.waymark.core.url.PathSegment;
import io.waymark.core.url.QueryForwarding;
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
        ServedLink.Outcome outcome,
        String url,
        Behaviour behaviour,
        long until,
        String endDate) {

    private static final CharMatcher PRINTABLE_ASCII = CharMatcher.inRange(' ', '~');

    public static Answer of(ArchivedLink archived, Instant now) {
        Link row = archived.link();
        ServedLink link = ServedLink.of(row);
        ServedLink.Outcome outcome = link.outcomeAt(now.toEpochMilli(), archived.listed());
        boolean shown = outcome == ServedLink.Outcome.REDIRECT || outcome == ServedLink.Outcome.NOTICE;
        String url = shown ? requireNonNull(row.url()) : "";
        // The targets rely on this: they part fields and rules with tabs and line ends.
        if (!PRINTABLE_ASCII.matchesAllOf(url)) {
            throw new InvalidInputException(
                    "url", "The destination of " + row.domain() + "/" + row.code() + " is not percent-encoded.");
        }
        boolean settled = outcome == ServedLink.Outcome.GONE || row.status() == LinkStatus.DISABLED;
        long until = settled ? ServedLink.NEVER : Math.min(link.expiresAt(), link.retiresAt());
        String endDate = outcome == ServedLink.Outcome.NOTICE
                ? LocalDate.ofInstant(row.retiresAt(), ZoneOffset.UTC).toString()
                : "";
        return new Answer(
                row.domain(),
                ShortCode.of(row.code()),
                row.caseSensitive(),
                outcome,
                url,
                QueryForwarding.appliesTo(url)
                        ? row.behaviour()
                        : row.behaviour().toBuilder().forwardQuery(false).build(),
                until,
                endDate);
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
        return "/" + PathSegment.encode(code.spelling());
    }

    /** The status that the live service answers with. */
    public int status(ArchivedSite site) {
        return switch (outcome) {
            case REDIRECT -> site.redirectStatus();
            case WARNING -> 403;
            case GONE -> site.goneStatus();
            case NOTICE -> 200;
        };
    }
}
