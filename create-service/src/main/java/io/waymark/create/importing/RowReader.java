package io.waymark.create.importing;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.LinkStatus;
import io.waymark.create.destination.Checked;
import io.waymark.create.link.Lifetimes;
import io.waymark.create.link.Link;
import io.waymark.create.link.LinkBuilder;
import io.waymark.create.link.LinkFields;
import io.waymark.tabular.links.LinkColumn;
import io.waymark.tabular.links.LinkRow;
import io.waymark.tabular.links.LinkSource;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a row's text into a link, but for its address and destination, which are checked apart. */
final class RowReader {
    private static final String WAS_PROTECTED =
            "It had a password where it came from. Enabling it opens it to everyone.";
    /** A time with no zone may be this far ahead of UTC. */
    private static final Duration ZONE_SLACK = Duration.ofDays(1);

    /** Other shorteners copy a title from the page, as it is laid out there. */
    private static final CharMatcher LINE_BREAKS = CharMatcher.anyOf("\r\n\t");

    private final ImportOptions options;
    private final Lifetimes lifetimes;
    private final String workspace;
    private final Instant now;

    RowReader(ImportOptions options, Lifetimes lifetimes, String workspace, Instant now) {
        this.options = options;
        this.lifetimes = lifetimes;
        this.workspace = workspace;
        this.now = now.truncatedTo(ChronoUnit.MICROS);
    }

    /** Whether the row only keeps a code from being issued again. */
    static boolean isTombstone(LinkRow row) {
        LinkStatus status = Cells.status(row);
        return status == LinkStatus.DELETED
                || (status == LinkStatus.EXPIRED && row.get(LinkColumn.URL).isEmpty());
    }

    /** {@code destination} is null for a tombstone. A row's clicks are {@code counted} for one of its links. */
    Link read(LinkRow row, String domain, ShortCode code, @Nullable Checked destination, boolean counted) {
        LinkSource source = requireNonNullElse(options.source(), row.layout().source());
        boolean caseSensitive = Optional.ofNullable(options.caseSensitive())
                .or(() -> Cells.flag(row, LinkColumn.CASE_SENSITIVE))
                .orElse(source.isCaseSensitive());
        LinkBuilder link = new LinkBuilder(domain, workspace, createdAt(row))
                .updatedAt(now)
                .code(code, caseSensitive)
                .campaign(LinkFields.campaign(text(row, LinkColumn.CAMPAIGN)))
                .externalId(LinkFields.externalId(text(row, LinkColumn.EXTERNAL_ID)))
                .forwardQuery(Cells.flag(row, LinkColumn.FORWARD_QUERY).orElse(false))
                .perRecipient(Cells.flag(row, LinkColumn.PER_RECIPIENT).orElse(false))
                .importedClicks(counted ? Cells.count(row, LinkColumn.CLICKS) : 0);
        if (destination == null) {
            return link.expiresAt(time(row, LinkColumn.EXPIRES_AT)).build().wiped(Cells.status(row));
        }
        link.url(destination.href())
                .unscannedSince(destination.unscanned() ? now : null)
                .title(LinkFields.title(
                        LINE_BREAKS.replaceFrom(row.get(LinkColumn.TITLE).replace("\r\n", " "), ' ')))
                .tags(LinkFields.tags(tags(row.get(LinkColumn.TAGS), source)))
                .expiresAt(expiry(row));
        return withState(link.build(), row);
    }

    private static Link withState(Link link, LinkRow row) {
        if (Cells.status(row) == LinkStatus.DISABLED
                || Cells.flag(row, LinkColumn.BANNED).orElse(false)) {
            String by = row.get(LinkColumn.DISABLED_BY).equals(Link.BY_MODERATOR) ? Link.BY_MODERATOR : Link.BY_OWNER;
            String reason = text(row, LinkColumn.DISABLED_REASON);
            return link.disabled(by, reason == null ? null : Ascii.truncate(reason.replace('\0', ' '), 1_000, "…"));
        }
        boolean open = Set.of("", "false", "no", "0")
                .contains(row.get(LinkColumn.PASSWORD).toLowerCase(Locale.ROOT));
        return open ? link : link.disabled(Link.BY_OWNER, WAS_PROTECTED);
    }

    private Instant createdAt(LinkRow row) {
        Instant time = requireNonNullElse(time(row, LinkColumn.CREATED_AT), now);
        if (time.isAfter(now.plus(ZONE_SLACK))) {
            throw Cells.invalid("createdAt", row.get(LinkColumn.CREATED_AT), "is in the future.");
        }
        return time;
    }

    private @Nullable Instant expiry(LinkRow row) {
        Instant asked = time(row, LinkColumn.EXPIRES_AT);
        if (asked != null && !asked.isAfter(now)) {
            return asked;
        }
        return Cells.status(row) == LinkStatus.EXPIRED ? now : lifetimes.expiry(asked, now);
    }

    private static List<String> tags(String text, LinkSource source) {
        return Cells.list(text, source != LinkSource.DUB && text.contains("|") ? '|' : ',');
    }

    private @Nullable Instant time(LinkRow row, LinkColumn column) {
        return row.get(column).isEmpty() ? null : Dates.parse(column.spelling(), row.get(column), options.dateOrder());
    }

    private static @Nullable String text(LinkRow row, LinkColumn column) {
        return Strings.emptyToNull(row.get(column));
    }
}
