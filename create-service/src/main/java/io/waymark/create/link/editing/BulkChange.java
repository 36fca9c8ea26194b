package io.waymark.create.link.editing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.waymark.contract.link.LinkJobsApi.LinkFilter;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.Link;
import io.waymark.create.link.LinkFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a job does to each link, as its row holds it.
 *
 * @param set the fields that an edit sets, with the password's hash in place of the password
 */
record BulkChange(LinkFilter filter, String action, ObjectNode set, List<String> addTags, List<String> removeTags) {
    boolean aims() {
        return set.has("url") || Stream.of("rules", "split", "fallbackUrl").anyMatch(set::hasNonNull);
    }

    /** An added tag takes the place of the first that is removed, and of its own other spellings. */
    Link retagged(Link link) {
        Set<String> gone = Stream.concat(addTags.stream(), removeTags.stream())
                .map(ShortCode::fold)
                .collect(Collectors.toSet());
        List<String> tags = new ArrayList<>();
        link.tags().forEach(tag -> tags.addAll(gone.contains(ShortCode.fold(tag)) ? addTags : List.of(tag)));
        tags.addAll(addTags);
        return gone.isEmpty()
                ? link
                : link.toBuilder()
                        .tags(LinkFields.tags(tags.stream().distinct().toList()))
                        .build();
    }
}
