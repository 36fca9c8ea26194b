package io.waymark.redirect.visit;

import io.vertx.core.http.HttpServerRequest;
import org.jspecify.annotations.Nullable;

/**
 * A well-formed request on a short domain.
 *
 * @param began in {@link System#nanoTime}
 * @param password the form's field in a POST, perhaps empty; null in any other request
 * @param rest the path below a link that forwards it, as received
 */
record Visit(
        HttpServerRequest request,
        String domain,
        long began,
        @Nullable String password,
        String rest) {
    boolean isPost() {
        return password != null;
    }

    Visit below(String path) {
        return new Visit(request, domain, began, password, path);
    }
}
