package io.waymark.contract.internal;

import java.util.Comparator;

/** A link, by its stored spelling. The order is the one in which every transaction locks links. */
public record LinkRef(String workspace, String domain, String code) implements Comparable<LinkRef> {
    private static final Comparator<LinkRef> ORDER = Comparator.comparing(LinkRef::workspace)
            .thenComparing(LinkRef::domain)
            .thenComparing(LinkRef::code);

    @Override
    public int compareTo(LinkRef other) {
        return ORDER.compare(this, other);
    }
}
