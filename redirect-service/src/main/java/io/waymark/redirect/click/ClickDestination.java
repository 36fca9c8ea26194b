package io.waymark.redirect.click;

import io.waymark.core.click.ClickHandler;

/**
 * Where the backlog is sent.
 *
 * @param name as the log and the metric {@code waymark.dependency.up} call it
 */
public record ClickDestination(String name, ClickHandler handler) {}
