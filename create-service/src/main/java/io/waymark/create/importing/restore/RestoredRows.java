package io.waymark.create.importing.restore;

import static java.util.Objects.requireNonNull;

import io.waymark.contract.problem.Problem;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.ArchivedLink;
import io.waymark.core.link.BehaviourCheck;
import io.waymark.core.link.Block;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.url.Destination;
import io.waymark.core.url.DomainName;
import io.waymark.create.link.LinkFields;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns an archive's rows into links, and settles those that the table has already. */
final class RestoredRows {
    private static final int LONGEST_WORKSPACE = 500;
    private static final int MOST_BLOCKS = 200;
    private static final Block LISTED = Block.of(Block.Kind.LIST, "It was on the blocklist when it was archived.");

    private RestoredRows() {}

    /** An archive is a file that anyone could have edited, so what the redirect service relies on is checked again. */
    static Link toLink(@Nullable ArchivedLink archived, Set<String> extraSchemes, Instant now) {
        Link row = archived == null ? null : archived.link();
        if (archived == null
                || row == null
                || Stream.of(row.domain(), row.code(), row.status(), row.workspace(), row.createdAt(), row.updatedAt())
                        .anyMatch(Objects::isNull)) {
            throw new InvalidInputException(
                    "links", "Each row needs domain, code, status, workspace, createdAt and updatedAt.");
        }
        try {
            String workspace = Input.field("workspace", row.workspace()).requiredLine(LONGEST_WORKSPACE);
            Link link = row.withCode(ShortCode.of(row.code()), row.caseSensitive()).toBuilder()
                    .domain(DomainName.normalize(row.domain()))
                    .workspace(workspace)
                    .createdAt(row.createdAt().truncatedTo(ChronoUnit.MICROS))
                    .url(destination(row.url(), extraSchemes))
                    .behaviour(BehaviourCheck.of(row.behaviour())
                            .mapDestinations((field, url) -> requireNonNull(destination(url, extraSchemes))))
                    .title(LinkFields.title(row.title()))
                    .tags(LinkFields.tags(row.tags()))
                    .campaign(LinkFields.campaign(row.campaign()))
                    .externalId(LinkFields.externalId(row.externalId()))
                    .disabledBy(disabledBy(row.disabledBy()))
                    .disabledReason(storable(row.disabledReason()))
                    .recordedBlocks(blocks(row.recordedBlocks()))
                    .build();
            BehaviourCheck.requireSound(link);
            if (link.status() == LinkStatus.DELETED) {
                return link.wiped(LinkStatus.DELETED);
            }
            // The blocklist is not in the archive, and such a link must not come back to life for want of it.
            boolean blocked = archived.listed()
                    && !row.cleared()
                    && (link.statusAt(now) != LinkStatus.EXPIRED
                            || link.behaviour().fallbackUrl() != null)
                    && !link.blocks().hasTakedownOfDestination();
            return blocked ? link.withBlocks(link.blocks().with(LISTED)) : link;
        } catch (InvalidInputException invalid) {
            throw new InvalidInputException(
                    "links",
                    row.domain() + "/" + row.code() + ": " + Problem.of(invalid).detail());
        }
    }

    private static @Nullable List<Block> blocks(@Nullable List<Block> archived) {
        if (archived == null) {
            return null;
        }
        if (archived.size() > MOST_BLOCKS
                || archived.stream().anyMatch(block -> block == null || block.kind() == null)) {
            throw new InvalidInputException("blocks", "Give up to " + MOST_BLOCKS + ", each with a kind.");
        }
        return archived.stream()
                .map(block -> new Block(block.kind(), block.host(), storable(block.reason())))
                .toList();
    }

    private static @Nullable String storable(@Nullable String reason) {
        return reason == null ? null : reason.replace('\0', ' ');
    }

    private static @Nullable String disabledBy(@Nullable String who) {
        if (who != null && !who.equals(Blocks.BY_OWNER) && !who.equals(Blocks.BY_MODERATOR)) {
            throw new InvalidInputException("disabledBy", "This must be owner or moderator.");
        }
        return who;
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

    /** A tombstone wins, on either side, and a newer archive adds its blocks. Otherwise the table is the newer. */
    static Link merge(Link archived, Link stored) {
        if (stored.isWiped()) {
            return stored;
        }
        if (archived.isWiped()) {
            return stored.wiped(archived.status());
        }
        Blocks blocks = stored.blocks();
        if (archived.updatedAt().isAfter(stored.updatedAt())) {
            for (Block block : archived.blocks().all()) {
                blocks = blocks.with(block);
            }
        }
        return stored.withBlocks(blocks);
    }
}
