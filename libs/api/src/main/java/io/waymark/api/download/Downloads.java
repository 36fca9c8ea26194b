package io.waymark.api.download;

import jakarta.ws.rs.core.Response;

/** Answers with a file to save. */
public final class Downloads {
    private Downloads() {}

    public static Response.ResponseBuilder attachment(Object body, String mediaType, String fileName) {
        return Response.ok(body, mediaType)
                .header("Content-Disposition", "attachment; filename=\"" + fileName + "\"")
                .header("Cache-Control", "no-store")
                .header("X-Content-Type-Options", "nosniff");
    }
}
