package io.waymark.create.importing;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import io.waymark.api.access.Caller;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.input.Texts;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.BehaviourCheck;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkBuilder;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.link.QueryClash;
import io.waymark.create.destination.CheckedDestination;
import io.waymark.create.link.Lifetimes;
import io.waymark.tabular.links.Cells;
import io.waymark.tabular.links.ImportField;
import io.waymark.tabular.links.ImportRow;
import io.waymark.tabular.links.LinkSource;
import io.waymark.tabular.links.LinkState;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a row's text into a link, but for its address and destination, which are checked apart. */
final class RowReader {
    private static final String WAS_PROTECTED =
            "It had a password where it came from. Enabling it opens it to everyone.";

    /** A row's own destination, and its behaviour's by their text. */
    record Targets(CheckedDestination own, Map<String, CheckedDestination> others) {}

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

    /** A row's clicks are {@code counted} for one of its links. */
    Link read(
            ImportRow row, String domain, ShortCode code, Targets targets, boolean counted, Consumer<String> warnings) {
        LinkSource source = options.sourceOf(row.layout());
        LinkState state = LinkState.of(row, options.dateOrder());
        RowDetails details = new RowDetails(row, warnings);
        Behaviour given = behaviour(row).orElseGet(() -> behaviourOf(row, state, details, warnings));
        lifetimes.requireKeepable(given);
        boolean unscanned = given.destinationsWith(null).stream()
                .anyMatch(url -> requireNonNull(targets.others().get(url)).unscanned());
        LinkBuilder link = Link.draft(domain, importer.workspace(), details.createdAt(options.dateOrder(), now))
                .createdBy(importer.subject())
                .updatedAt(now)
                .code(code.spelling())
                .folded(code.folded())
                .caseSensitive(Optional.ofNullable(options.caseSensitive())
                        .or(() -> Cells.flag(row, ImportField.CASE_SENSITIVE))
                        .orElse(source.isCaseSensitive()))
                .campaign(details.campaign())
                .externalId(details.externalId())
                .behaviour(given.mapDestinations((field, url) ->
                        requireNonNull(targets.others().get(url)).hrefAs(field)))
                .perRecipient(details.flag(ImportField.PER_RECIPIENT).orElse(false))
                .importedClicks(counted ? details.clicks() : 0);
        if (state.status() == LinkStatus.DELETED
                || (state.status() == LinkStatus.EXPIRED
                        && row.get(ImportField.URL).isEmpty())) {
            // The row only keeps a code from being issued again.
            return link.expiresAt(state.expiresAt()).build().wiped(state.status());
        }
        link.url(targets.own().href())
                .unscannedSince(unscanned || targets.own().unscanned() ? now : null)
                .title(details.title())
                .tags(details.tags(source))
                .expiresAt(expiry(state));
        return withBlock(BehaviourCheck.requireSound(link.build()), row, state, warnings);
    }

    private static Link withBlock(Link link, ImportRow row, LinkState state, Consumer<String> warnings) {
        if (state.status() == LinkStatus.DISABLED) {
            String by = row.get(ImportField.DISABLED_BY).equals(Blocks.BY_MODERATOR)
                    ? Blocks.BY_MODERATOR
                    : Blocks.BY_OWNER;
            String reason = Texts.truncate(row.get(ImportField.DISABLED_REASON).replace('\0', ' '), 1_000, "…");
            return link.disabled(by, Strings.emptyToNull(reason));
        }
        if (!state.hasPassword() || link.behaviour().passwordHash() != null) {
            return link;
        }
        warnings.accept("It had a password, so it is disabled. Give it a password, and then enable it.");
        return link.disabled(Blocks.BY_OWNER, WAS_PROTECTED);
    }

    /** Another shortener's column of this name would mean something else. */
    private static Optional<Behaviour> behaviour(ImportRow row) {
        String whole = row.layout().source() == LinkSource.WAYMARK ? row.get(ImportField.BEHAVIOUR) : "";
        return whole.isEmpty() ? Optional.empty() : Optional.of(BehaviourCheck.of(Behaviour.decode(whole)));
    }

    private Behaviour behaviourOf(ImportRow row, LinkState state, RowDetails details, Consumer<String> warnings) {
        if (LinkState.hadRules(row)) {
            warnings.accept("It had rules, which can't be read from this file. Every visitor goes to its destination.");
        }
        boolean limited = state.maxClicks() > 0;
        if (limited && row.get(ImportField.CLICKS).isEmpty()) {
            throw new InvalidInputException(
                    "clicks", "The link has a click limit, and the row doesn't say how many clicks are used.");
        }
        LinkSource source = options.sourceOf(row.layout());
        boolean forwards = details.flag(ImportField.FORWARD_QUERY).orElse(source.forwardsQuery());
        Instant startsAt = state.startsAt();
        return BehaviourCheck.of(Behaviour.basic(forwards).toBuilder()
                .onQueryClash(
                        forwards
                                        && source.forwardsQuery()
                                        && row.get(ImportField.URL).contains("?")
                                ? QueryClash.VISITOR
                                : null)
                .startsAt(startsAt != null && startsAt.isAfter(now) ? startsAt : null)
                .maxClicks(limited ? Long.valueOf(state.maxClicks()) : null)
                .clicksUsed(limited ? Cells.count("clicks", row.get(ImportField.CLICKS)) : 0)
                .build());
    }

    /** None for a row whose behaviour is unsound: reading it says why. */
    static Stream<String> otherDestinations(ImportRow row) {
        try {
            return behaviour(row).stream().flatMap(behaviour -> behaviour.destinationsWith(null).stream());
        } catch (InvalidInputException unsound) {
            return Stream.empty();
        }
    }

    private @Nullable Instant expiry(LinkState state) {
        Instant asked = state.expiresAt();
        if (asked != null && !asked.isAfter(now)) {
            return asked;
        }
        return state.status() == LinkStatus.EXPIRED ? now : lifetimes.expiry(asked, now);
    }
}
