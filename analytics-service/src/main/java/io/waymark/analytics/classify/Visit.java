package io.waymark.analytics.classify;

import io.waymark.contract.internal.LinkRef;
import io.waymark.core.click.Click;
import io.waymark.core.link.LinkName;

/**
 * A click once it is classified. From here on nothing knows the visitor's full address.
 *
 * @param click with its address truncated
 * @param asn the number of the visitor's network, or 0
 * @param visitor a salted hash of the full address and the user agent, good for one UTC day
 */
public record Visit(Click click, Cell cell, int asn, int visitor) {
    public LinkName linkName() {
        return new LinkName(click.domain(), click.code());
    }

    /** Its workspace is the one that had the link at the time of the click. */
    public LinkRef linkRef() {
        return new LinkRef(click.workspace(), click.domain(), click.code());
    }
}
