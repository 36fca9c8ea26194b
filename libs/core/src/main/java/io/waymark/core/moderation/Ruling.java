package io.waymark.core.moderation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.List;

/**
 * What the abuse service asks the create service to do to some links.
 *
 * @param reason what the owner of a disabled link is told
 */
public record Ruling(Action action, String reason, List<Target> links) {
    public static final String PATH = "/internal/v1/moderation/rulings";

    /** Keeps a ruling's transaction short. */
    public static final int MOST_LINKS = 150;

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
     * @param urlDigest of the destination that was judged; a link that leads elsewhere by now is left alone
     */
    public record Target(String domain, String code, String urlDigest) {
        public static Target of(String domain, String code, String url) {
            return new Target(
                    domain, code, Hashing.sha256().hashString(url, UTF_8).toString());
        }
    }

    /** The links that the ruling changed. */
    public record Applied(List<Target> links) {}
}
