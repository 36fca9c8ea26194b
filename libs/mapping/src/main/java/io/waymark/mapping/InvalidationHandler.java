package io.waymark.mapping;

import io.smallrye.mutiny.Uni;

/** Where the create service meets the redirect's caches. Between processes, Redis carries the message. */
public interface InvalidationHandler {
    /** It never fails: the revocation deadline holds without it. */
    Uni<Void> handle(Invalidation invalidation);
}
