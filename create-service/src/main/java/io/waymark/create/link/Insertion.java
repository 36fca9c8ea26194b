package io.waymark.create.link;

import io.waymark.core.link.Link;
import java.util.Optional;

/** A new link or, where it was not inserted, the link that stands in its way. */
public record Insertion(Link link, boolean inserted) {
    public Optional<Link> made() {
        return inserted ? Optional.of(link) : Optional.empty();
    }
}
