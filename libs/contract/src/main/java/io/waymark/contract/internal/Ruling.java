package io.waymark.contract.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.hash.Hashing;
import io.waymark.core.link.Block;
import io.waymark.core.link.Link;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the abuse service asks the create service to do to some links.
 *
 * @param reason what the owner of a disabled link is told
 * @param block the one block to add or lift, where it is not the action's usual one. Release 1.0 refuses a ruling that
 *     has it, and so never lifts more than was asked.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Ruling(
        Action action,
        String reason,
        List<Target> links,
        @Nullable Block block) {

    /** Keeps a ruling's transaction short. */
    public static final int MOST_LINKS = 150;

    public Ruling(Action action, String reason, List<Target> links) {
        this(action, reason, links, null);
    }

    /** The block that it adds or lifts. Null for a restore of one link, whose own blocks decide, and for a mark. */
    public @Nullable Block effectiveBlock() {
        if (block != null) {
            return block;
        }
        return switch (action) {
            case DISABLE -> Block.of(Block.Kind.LINK, reason);
            case DISABLE_UNLESS_CLEARED -> Block.of(Block.Kind.LIST, reason);
            case RESTORE, MARK_SCANNED -> null;
        };
    }

    public enum Action {
        /** A moderator's decision. */
        DISABLE,
        /** A scan's, which yields to a moderator's earlier restore. */
        DISABLE_UNLESS_CLEARED,
        RESTORE,
        MARK_SCANNED
    }

    /**
     * One link.
     *
     * @param code the stored spelling
     * @param urlDigest of the destinations that were judged; a link that leads elsewhere by now is left alone
     */
    public record Target(String domain, String code, String urlDigest) {
        public static Target of(Link link) {
            return new Target(
                    link.domain(),
                    link.code(),
                    Hashing.sha256()
                            .hashString(String.join("\n", link.destinations()), UTF_8)
                            .toString());
        }
    }

    /** The links that the ruling changed. */
    public record Applied(List<Target> links) {}
}
