package io.waymark.create.restore;

import static java.util.Objects.requireNonNullElse;

import io.waymark.core.code.ShortCode;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.LinkRow;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.url.Destination;
import io.waymark.core.url.DomainName;
import io.waymark.create.link.Link;
import io.waymark.create.link.LinkBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns an archive's rows into links, and settles those that the table has already. */
final class RestoredRows {
    private RestoredRows() {}

    /** An archive is a file that anyone could have edited, so what the redirect service relies on is checked again. */
    static Link toLink(@Nullable LinkRow row, Set<String> extraSchemes, Instant now) {
        if (row == null
                || Stream.of(row.domain(), row.code(), row.status(), row.workspace(), row.createdAt(), row.updatedAt())
                        .anyMatch(Objects::isNull)) {
            throw new InvalidInputException(
                    "links", "Each row needs domain, code, status, workspace, createdAt and updatedAt.");
        }
        try {
            Link link = new LinkBuilder(DomainName.normalize(row.domain()), row.workspace(), row.createdAt())
                    .code(ShortCode.of(row.code()), row.caseSensitive())
                    .status(row.status())
                    .url(destination(row.url(), extraSchemes))
                    .title(row.title())
                    .tags(requireNonNullElse(row.tags(), List.of()))
                    .campaign(row.campaign())
                    .externalId(row.externalId())
                    .forwardQuery(row.forwardQuery())
                    .perRecipient(row.perRecipient())
                    .updatedAt(row.updatedAt())
                    .expiresAt(row.expiresAt())
                    .retiresAt(row.retiresAt())
                    .unscannedSince(row.unscannedSince())
                    .cleared(row.cleared())
                    .goodRecord(row.goodRecord())
                    .disabledBy(row.disabledBy())
                    .disabledReason(row.disabledReason())
                    .importedClicks(row.importedClicks())
                    .version(row.version())
                    .build();
            // The blocklist is not in the archive, and such a link must not come back to life for want of it.
            boolean blocked = row.listed() && !row.cleared() && link.statusAt(now) == LinkStatus.ACTIVE;
            return blocked ? link.disabled(Link.BY_MODERATOR, "It was on the blocklist when it was archived.") : link;
        } catch (InvalidInputException invalid) {
            throw new InvalidInputException("links", row.domain() + "/" + row.code() + ": " + invalid.detail());
        }
    }

    static @Nullable String destination(@Nullable String url, Set<String> extraSchemes) {
        return url == null
                ? null
                : Destination.parse(url, extraSchemes, host -> false).href();
    }

    static boolean areOneLink(Link archived, Link stored) {
        return archived.code().equals(stored.code())
                && archived.workspace().equals(stored.workspace())
                && archived.createdAt().equals(stored.createdAt());
    }

    /** A tombstone wins, on either side, and so does a takedown made in the archive. Otherwise the table is the newer. */
    static Link merge(Link archived, Link stored) {
        if (stored.isWiped()) {
            return stored;
        }
        if (archived.isWiped()) {
            return stored.wiped(archived.status());
        }
        boolean takenDownSince = archived.isTakenDown() && archived.updatedAt().isAfter(stored.updatedAt());
        return takenDownSince ? stored.disabled(Link.BY_MODERATOR, archived.disabledReason()) : stored;
    }
}
