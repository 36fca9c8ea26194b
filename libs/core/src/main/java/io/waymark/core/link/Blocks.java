package io.waymark.core.link;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsFirst;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.waymark.core.link.Block.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All the reasons for which a link is disabled. Each action adds or lifts its own, and the link is active once none is
 * left. The first is also stored as {@code disabled_by} and {@code disabled_reason}.
 */
public record Blocks(List<Block> all) {
    public static final String BY_OWNER = "owner";
    public static final String BY_MODERATOR = "moderator";

    private static final Comparator<Block> ORDER =
            comparing(Block::kind).thenComparing(Block::host, nullsFirst(naturalOrder()));
    private static final ObjectMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    public static final Blocks NONE = new Blocks(List.of());

    public Blocks {
        all = all.stream().sorted(ORDER).toList();
    }

    /**
     * From a stored row. Release 1.0 changes the other fields and leaves {@code recorded} as it was, so they decide
     * where the two disagree.
     */
    public static Blocks ofRow(
            LinkStatus status,
            boolean wiped,
            @Nullable String disabledBy,
            @Nullable String disabledReason,
            @Nullable List<Block> recorded) {
        if (status != LinkStatus.DISABLED && (!wiped || disabledBy == null)) {
            return NONE;
        }
        Blocks blocks = recorded == null || wiped ? NONE : new Blocks(recorded);
        if (!blocks.isEmpty()
                && Objects.equals(blocks.disabledBy(), disabledBy)
                && Objects.equals(blocks.disabledReason(), disabledReason)) {
            return blocks;
        }
        if (BY_MODERATOR.equals(disabledBy)) {
            return blocks.without(Kind.LINK).with(Block.of(Kind.UNRECORDED_TAKEDOWN, disabledReason));
        }
        // A campaign's pause has no reason.
        return NONE.with(Block.of(disabledReason == null ? Kind.UNRECORDED_PAUSE : Kind.OWNER, disabledReason));
    }

    /** Reads the column {@code blocks}. */
    public static @Nullable List<Block> decode(@Nullable String json) {
        try {
            return json == null ? null : List.of(JSON.readValue(json, Block[].class));
        } catch (JsonProcessingException unreadable) {
            throw new IllegalArgumentException("The text is not a list of blocks.", unreadable);
        }
    }

    /** The column {@code blocks}. */
    public @Nullable String encode() {
        List<Block> recorded = recorded();
        return recorded == null ? null : JSON.valueToTree(recorded).toString();
    }

    /** Null where {@code disabled_by} and {@code disabled_reason} say it all. */
    public @Nullable List<Block> recorded() {
        boolean implied = isEmpty() || equals(ofRow(LinkStatus.DISABLED, false, disabledBy(), disabledReason(), null));
        return implied ? null : all;
    }

    public @Nullable String disabledBy() {
        if (isEmpty()) {
            return null;
        }
        return hasTakedown() ? BY_MODERATOR : BY_OWNER;
    }

    public @Nullable String disabledReason() {
        return isEmpty() ? null : all.get(0).reason();
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    public boolean has(Kind kind) {
        return all.stream().anyMatch(block -> block.kind() == kind);
    }

    /** Whether it has a block from the same source, for whatever reason. */
    public boolean has(Block block) {
        return all.stream().anyMatch(block::hasSourceOf);
    }

    public boolean hasTakedown() {
        return all.stream().anyMatch(block -> block.kind().isTakedown());
    }

    public boolean hasTakedownOfDestination() {
        return all.stream().anyMatch(block -> block.kind().isAboutTheDestination());
    }

    /** Replaces a block from the same source. */
    public Blocks with(Block block) {
        return new Blocks(
                Stream.concat(without(block).all.stream(), Stream.of(block)).toList());
    }

    public Blocks without(Block block) {
        return dropping(block::hasSourceOf);
    }

    public Blocks without(Kind kind) {
        return dropping(block -> block.kind() == kind);
    }

    /** After a moderator restores this one link: the takedowns of its destination go, or else one host's or account's. */
    public Blocks restored() {
        if (hasTakedownOfDestination()) {
            return dropping(block -> block.kind().isAboutTheDestination());
        }
        return hasTakedown() ? without(all.get(0)) : this;
    }

    private Blocks dropping(Predicate<Block> lifted) {
        return new Blocks(all.stream().filter(lifted.negate()).toList());
    }
}
