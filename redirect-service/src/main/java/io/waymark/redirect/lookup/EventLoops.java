package io.waymark.redirect.lookup;

import io.vertx.core.Vertx;

/** The threads that answer visitors. No other work may run on them. */
public record EventLoops(Vertx vertx) {}
