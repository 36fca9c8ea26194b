package io.waymark.create.moderation;

import static java.util.Objects.requireNonNull;

import io.waymark.contract.internal.Ruling;
import io.waymark.core.link.Block;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.Link;

/** What a ruling does to a link. Only a decision about that one link changes whether lists apply to it. */
public final class ModeratorActions {
    private ModeratorActions() {}

    public static Link apply(Ruling ruling, Link link) {
        Blocks blocks = link.blocks();
        Block block = ruling.effectiveBlock();
        return switch (ruling.action()) {
            case DISABLE -> {
                Link disabled = link.withBlocks(blocks.with(requireNonNull(block)));
                yield block.kind() == Block.Kind.LINK
                        ? disabled.toBuilder().cleared(false).build()
                        : disabled;
            }
            case DISABLE_UNLESS_CLEARED ->
                link.cleared() || blocks.has(Block.Kind.LINK) || blocks.has(requireNonNull(block))
                        ? link
                        : link.withBlocks(blocks.with(block));
            case RESTORE ->
                block != null
                        ? link.withBlocks(blocks.without(block))
                        : link.withBlocks(blocks.restored()).toBuilder()
                                .cleared(true)
                                .unscannedSince(null)
                                .build();
            case MARK_SCANNED -> link.toBuilder().unscannedSince(null).build();
        };
    }
}
