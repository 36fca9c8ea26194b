package io.waymark.tabular.links;

import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.LinkStatus;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whether a row's link was open at its source. Where columns disagree, the strictest counts.
 *
 * @param maxClicks 0 for no limit
 */
public record LinkState(
        LinkStatus status,
        boolean hasPassword,
        @Nullable Instant startsAt,
        @Nullable Instant expiresAt,
        long maxClicks) {
    private static final LinkState OPEN = new LinkState(LinkStatus.ACTIVE, false, null, null, 0);
    private static final Pattern NO = Pattern.compile("(?i)false|f|no|0");
    private static final Pattern UNSET =
            Pattern.compile("(?i)false|f|no?|off|0|-1?|null|\\\\N|n/a|none|never|\\[]|0000-00-00.*");
    private static final List<LinkStatus> STRICTEST_LAST =
            List.of(LinkStatus.ACTIVE, LinkStatus.DISABLED, LinkStatus.EXPIRED, LinkStatus.DELETED);

    /** @throws InvalidInputException if a cell that may close the link can't be read */
    public static LinkState of(ImportRow row, Dates.Order order) {
        boolean off = set(row, ImportField.BANNED).findAny().isPresent()
                || row.all(ImportField.ENABLED).stream()
                        .anyMatch(cell -> !Cells.flag("enabled", cell).orElseThrow());
        return new LinkState(
                Stream.concat(
                                row.all(ImportField.STATUS).stream().map(LinkState::status),
                                Stream.of(off ? LinkStatus.DISABLED : LinkStatus.ACTIVE))
                        .max(Comparator.comparing(STRICTEST_LAST::indexOf))
                        .orElseThrow(),
                row.all(ImportField.PASSWORD).stream()
                        .anyMatch(NO.asMatchPredicate().negate()),
                set(row, ImportField.STARTS_AT)
                        .map(cell -> Dates.parse("startsAt", cell, order))
                        .max(Comparator.naturalOrder())
                        .orElse(null),
                set(row, ImportField.EXPIRES_AT)
                        .map(cell -> Dates.parse("expiresAt", cell, order))
                        .min(Comparator.naturalOrder())
                        .orElse(null),
                set(row, ImportField.MAX_CLICKS)
                        .mapToLong(cell -> Cells.count("maxClicks", cell))
                        .min()
                        .orElse(0));
    }

    /** Whether the source sent some visitors elsewhere, by rules that the row doesn't hold in our form. */
    public static boolean hadRules(ImportRow row) {
        return set(row, ImportField.RULES).findAny().isPresent();
    }

    /** Whether the link sends every visitor to its destination, at any time. */
    static boolean isPlain(ImportRow row) {
        try {
            String json = row.layout().source() == LinkSource.WAYMARK ? row.get(ImportField.BEHAVIOUR) : "";
            return of(row, Dates.Order.DMY).equals(OPEN)
                    && !hadRules(row)
                    && (json.isEmpty()
                            || !Behaviour.decode(json).toBuilder()
                                    .onQueryClash(null)
                                    .build()
                                    .needsNewerRelease());
        } catch (InvalidInputException unreadable) {
            return false;
        }
    }

    private static Stream<String> set(ImportRow row, ImportField field) {
        return row.all(field).stream().filter(UNSET.asMatchPredicate().negate());
    }

    /** Elsewhere, to archive or hide a link only takes it off a list: it goes on redirecting. */
    private static LinkStatus status(String cell) {
        return switch (cell.toLowerCase(Locale.ROOT)) {
            case "active", "enabled", "live", "archived", "hidden" -> LinkStatus.ACTIVE;
            case "disabled", "inactive", "deactivated", "paused", "blocked", "banned" -> LinkStatus.DISABLED;
            case "expired" -> LinkStatus.EXPIRED;
            case "deleted" -> LinkStatus.DELETED;
            default ->
                throw new InvalidInputException(
                        "status", Input.quote(cell) + " is not a status. Use active, disabled, expired or deleted.");
        };
    }
}
