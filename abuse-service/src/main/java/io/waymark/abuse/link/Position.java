package io.waymark.abuse.link;

/** A key of the link table, by which a long walk over it resumes. */
public record Position(String afterDomain, String afterFolded, String afterSlot) {}
