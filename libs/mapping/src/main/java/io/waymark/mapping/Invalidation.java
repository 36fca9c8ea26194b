package io.waymark.mapping;

import io.waymark.core.link.LinkKey;
import java.util.List;

/**
 * Tells redirect nodes, straight after a commit, to forget what they hold. It only makes the usual case immediate: the
 * revocation deadline holds when it is lost.
 *
 * @param created whether links were made, which voids every cached "not found"; new links need not be named
 * @param changed links whose older versions must not be served again
 */
public record Invalidation(boolean created, List<Changed> changed) {
    public static final Invalidation CREATED = new Invalidation(true, List.of());

    /** {@code code} is the stored spelling, and {@code version} the row's after the change. */
    public record Changed(LinkKey key, String code, long version) {}

    public static Invalidation of(List<Changed> changed) {
        return new Invalidation(false, changed);
    }

    /** A first line of {@code created} or {@code changed}, then one for each link. No part can hold a space. */
    public String encode() {
        StringBuilder text = new StringBuilder(created ? "created" : "changed");
        for (Changed link : changed) {
            text.append('\n')
                    .append(link.key().domain())
                    .append(' ')
                    .append(link.key().folded());
            text.append(' ').append(link.code()).append(' ').append(link.version());
        }
        return text.toString();
    }

    /** Throws {@link IllegalArgumentException} for any other text. */
    public static Invalidation decode(String text) {
        List<Changed> changed =
                text.lines().skip(1).map(Invalidation::decodeLine).toList();
        return new Invalidation(text.startsWith("created"), changed);
    }

    private static Changed decodeLine(String line) {
        String[] parts = line.split(" ");
        if (parts.length != 4) {
            throw new IllegalArgumentException("An invalidation's line has four parts, not " + parts.length + ".");
        }
        return new Changed(new LinkKey(parts[0], parts[1]), parts[2], Long.parseLong(parts[3]));
    }
}
