package io.waymark.core.click;

/** A path that reached no link, without its first slash, and how often it was asked for. */
public record NotFoundPath(String domain, String path, int visits) {}
