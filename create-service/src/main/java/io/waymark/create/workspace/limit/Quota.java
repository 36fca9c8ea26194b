package io.waymark.create.workspace.limit;

import java.time.Duration;

/** How much one user of it may take in a window, which begins with the first thing taken. */
public record Quota(String name, long limit, Duration window) {}
