package io.waymark.abuse.listing;

import io.waymark.core.blocklist.Blocklist;
import java.util.List;
import java.util.Map;

/**
 * All lists, as of one revision.
 *
 * @param merged what is published
 * @param sources each feed's entries and the moderators', by name
 */
public record Listing(long revision, Blocklist merged, Map<String, Blocklist> sources) {
    /** No feed can have this name. */
    static final String MODERATORS = "the moderators";

    /** The names of the sources that have this URL; none if the allowlist has it too. */
    public List<String> listedBy(String url) {
        if (!merged.lists(url)) {
            return List.of();
        }
        return sources.entrySet().stream()
                .filter(source -> source.getValue().lists(url))
                .map(Map.Entry::getKey)
                .toList();
    }
}
