package io.waymark.redirect.visit;

import io.vertx.core.http.HttpServerRequest;

/** A well-formed request on a short domain. {@code began} is in {@link System#nanoTime}. */
record Visit(HttpServerRequest request, String domain, long began) {}
