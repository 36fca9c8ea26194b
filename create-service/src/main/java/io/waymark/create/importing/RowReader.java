package io.waymark.create.importing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import io.waymark.api.access.Caller;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.BehaviourCheck;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkBuilder;
import io.waymark.core.link.LinkStatus;
import io.waymark.create.destination.CheckedDestination;
import io.waymark.create.link.Lifetimes;
import io.waymark.create.link.LinkFields;
import io.waymark.tabular.links.ImportField;
import io.waymark.tabular.links.ImportRow;
import io.waymark.tabular.links.LinkSource;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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
    private final Caller importer;
    private final Instant now;

    RowReader(ImportOptions options, Lifetimes lifetimes, Caller importer, Instant now) {
        this.options = options;
        this.lifetimes = lifetimes;
        this.importer = importer;
        this.now = now.truncatedTo(ChronoUnit.MICROS);
    }

    /** Whether the row only keeps a code from being issued again. */
    static boolean isTombstone(ImportRow row) {
        LinkStatus status = Cells.status(row);
        return status == LinkStatus.DELETED
                || (status == LinkStatus.EXPIRED && row.get(ImportField.URL).isEmpty());
    }

    /** {@code destination} is null for a tombstone. A row's clicks are {@code counted} for one of its links. */
    Link read(
            ImportRow row,
            String domain,
            ShortCode code,
            @Nullable CheckedDestination destination,
            Map<String, CheckedDestination> others,
            boolean counted) {
        LinkSource source = requireNonNullElse(options.source(), row.layout().source());
        boolean caseSensitive = Optional.ofNullable(options.caseSensitive())
                .or(() -> Cells.flag(row, ImportField.CASE_SENSITIVE))
                .orElse(source.isCaseSensitive());
        Behaviour given = behaviour(row);
        lifetimes.requireKeepable(given);
        boolean unscanned = given.destinationsWith(null).stream()
                .anyMatch(url -> requireNonNull(others.get(url)).unscanned());
        LinkBuilder link = Link.draft(domain, importer.workspace(), createdAt(row))
                .createdBy(importer.subject())
                .updatedAt(now)
                .code(code.spelling())
                .folded(code.folded())
                .caseSensitive(caseSensitive)
                .campaign(LinkFields.campaign(text(row, ImportField.CAMPAIGN)))
                .externalId(LinkFields.externalId(text(row, ImportField.EXTERNAL_ID)))
                .behaviour(given.mapDestinations(
                        (field, url) -> requireNonNull(others.get(url)).hrefAs(field)))
                .perRecipient(Cells.flag(row, ImportField.PER_RECIPIENT).orElse(false))
                .importedClicks(counted ? Cells.count(row, ImportField.CLICKS) : 0);
        if (destination == null) {
            return link.expiresAt(time(row, ImportField.EXPIRES_AT)).build().wiped(Cells.status(row));
        }
        link.url(destination.href())
                .unscannedSince(unscanned || destination.unscanned() ? now : null)
                .title(LinkFields.title(
                        LINE_BREAKS.replaceFrom(row.get(ImportField.TITLE).replace("\r\n", " "), ' ')))
                .tags(LinkFields.tags(tags(row.get(ImportField.TAGS), source)))
                .expiresAt(expiry(row));
        return withState(BehaviourCheck.requireSound(link.build()), row);
    }

    private static Link withState(Link link, ImportRow row) {
        if (Cells.status(row) == LinkStatus.DISABLED
                || Cells.flag(row, ImportField.BANNED).orElse(false)) {
            String by = row.get(ImportField.DISABLED_BY).equals(Blocks.BY_MODERATOR)
                    ? Blocks.BY_MODERATOR
                    : Blocks.BY_OWNER;
            String reason = text(row, ImportField.DISABLED_REASON);
            return link.disabled(by, reason == null ? null : Ascii.truncate(reason.replace('\0', ' '), 1_000, "…"));
        }
        boolean open = Set.of("", "false", "no", "0")
                .contains(row.get(ImportField.PASSWORD).toLowerCase(Locale.ROOT));
        return open ? link : link.disabled(Blocks.BY_OWNER, WAS_PROTECTED);
    }

    private static Behaviour behaviour(ImportRow row) {
        // Another shortener's column of this name would mean something else.
        String whole = row.layout().source() == LinkSource.WAYMARK ? row.get(ImportField.BEHAVIOUR) : "";
        return whole.isEmpty()
                ? Behaviour.basic(Cells.flag(row, ImportField.FORWARD_QUERY).orElse(false))
                : BehaviourCheck.of(Behaviour.decode(whole));
    }

    /** None for a row whose behaviour is unsound: reading it says why. */
    static Stream<String> otherDestinations(ImportRow row) {
        try {
            return row.fault() == null ? behaviour(row).destinationsWith(null).stream() : Stream.empty();
        } catch (InvalidInputException unsound) {
            return Stream.empty();
        }
    }

    private Instant createdAt(ImportRow row) {
        Instant time = requireNonNullElse(time(row, ImportField.CREATED_AT), now);
        if (time.isAfter(now.plus(ZONE_SLACK))) {
            throw Cells.invalid("createdAt", row.get(ImportField.CREATED_AT), "is in the future.");
        }
        return time;
    }

    private @Nullable Instant expiry(ImportRow row) {
        Instant asked = time(row, ImportField.EXPIRES_AT);
        if (asked != null && !asked.isAfter(now)) {
            return asked;
        }
        return Cells.status(row) == LinkStatus.EXPIRED ? now : lifetimes.expiry(asked, now);
    }

    private static List<String> tags(String text, LinkSource source) {
        return Cells.list(text, source != LinkSource.DUB && text.contains("|") ? '|' : ',');
    }

    private @Nullable Instant time(ImportRow row, ImportField column) {
        return row.get(column).isEmpty() ? null : Dates.parse(column.spelling(), row.get(column), options.dateOrder());
    }

    private static @Nullable String text(ImportRow row, ImportField column) {
        return Strings.emptyToNull(row.get(column));
    }
}
