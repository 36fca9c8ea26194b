package io.waymark.contract.archive;

import io.waymark.core.input.Durations;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkStatus;
import java.time.Duration;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Which links to retire, and when.
 *
 * @param idleFrom the start of the span in which no person clicked; links made or changed since then are left alone
 * @param endsAt they show a notice page until then, and answer as gone after
 * @param dryRun only counts them
 */
@Schema(
        examples =
                "{\"idleFrom\": \"2024-01-01T00:00:00Z\", \"idleTo\": \"2025-01-01T00:00:00Z\", \"endsAt\": \"2040-01-01T00:00:00Z\", \"dryRun\": true}")
public record IdleRule(Instant idleFrom, Instant idleTo, Instant endsAt, boolean dryRun) {

    public void check(Instant now, Duration shortestNotice) {
        if (!Input.required("idleFrom", idleFrom).isBefore(Input.required("idleTo", idleTo))) {
            throw new InvalidInputException("idleTo", "It must be after idleFrom.");
        }
        if (idleTo.isAfter(now)) {
            throw new InvalidInputException(
                    "idleTo", "It is in the future, and nobody knows yet which links will be idle until then.");
        }
        if (Input.required("endsAt", endsAt).isBefore(now.plus(shortestNotice))) {
            throw new InvalidInputException(
                    "endsAt",
                    "The notice page must show for " + Durations.format(shortestNotice)
                            + " at least (WAYMARK_SUNSET_SHORTEST_NOTICE).");
        }
    }

    /** A link that changed since may have been imported or enabled then, so that its visitors were never ours to count. */
    public boolean mayApplyTo(Link link, Instant now) {
        return link.statusAt(now) == LinkStatus.ACTIVE
                && link.retiresAt() == null
                && link.createdAt().isBefore(idleFrom)
                && link.updatedAt().isBefore(idleFrom);
    }

    /** A click after the span spares a link too: it is in use. */
    public boolean isIdle(@Nullable Instant lastClickAt) {
        return lastClickAt == null || lastClickAt.isBefore(idleFrom);
    }
}
