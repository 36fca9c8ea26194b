package io.waymark.platform.http;

import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.net.impl.ConnectionBase;

/** What Vert.x's response can't do by itself. */
public final class Responses {
    private Responses() {}

    /**
     * Breaks an answer off, so that the client can't take half a body for a whole one. On HTTP/1, Vert.x's reset closes
     * only after what is queued, and a slow client then also gets the final chunk that Quarkus adds.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do if the close fails.
    public static void abort(HttpServerRequest request) {
        if (request.version() == HttpVersion.HTTP_2) {
            request.response().reset();
        } else {
            ((ConnectionBase) request.connection()).channelHandlerContext().close();
        }
    }
}
