package io.waymark.redirect.lookup;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import io.waymark.core.link.ServedLink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The links of one key: none, one, or a few case twins.
 *
 * @param asOf the database's time as of which they were true; every cache measures age from it
 */
record CacheEntry(long asOf, List<ServedLink> links) {
    static final CacheEntry NONE = new CacheEntry(0, List.of());

    /** The objects of one entry in the cache, without the characters of its texts. */
    private static final int BYTES_PER_LINK = 420;

    /** A list of two-letter codes is the worst case: each is an object of its own. */
    private static final int BYTES_PER_BEHAVIOUR_CHARACTER = 10;

    @Nullable
    ServedLink reachedBy(String spelling) {
        for (int i = 0; i < links.size(); i++) {
            if (links.get(i).isReachedBy(spelling)) {
                return links.get(i);
            }
        }
        return null;
    }

    boolean arePerRecipient() {
        return links.stream().allMatch(ServedLink::perRecipient);
    }

    int bytes() {
        int bytes = 0;
        for (ServedLink link : links) {
            bytes +=
                    BYTES_PER_LINK + 4 * link.code().length() + link.workspace().length();
            bytes += BYTES_PER_BEHAVIOUR_CHARACTER
                    * Strings.nullToEmpty(link.behaviour().encode()).length();
            bytes += requireNonNullElse(link.url(), "").length()
                    + 2 * requireNonNullElse(link.campaign(), "").length();
        }
        return bytes;
    }
}
