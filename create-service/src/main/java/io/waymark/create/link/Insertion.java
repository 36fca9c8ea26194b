package io.waymark.create.link;

/** A new link or, where it was not inserted, the link that stands in its way. */
public record Insertion(Link link, boolean inserted) {}
