package io.waymark.cli.remote;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** Calls to an identity provider, as a public client. */
final class OAuth {
    private OAuth() {}

    static JsonNode get(String url) {
        return Transport.json(Transport.requireSuccess(Transport.send(HttpRequest.newBuilder(URI.create(url)))));
    }

    /** Posts names and values in turn. A refusal is an answer too, with the field {@code error}. */
    static JsonNode post(String url, Object... form) {
        HttpResponse<InputStream> response = Transport.send(HttpRequest.newBuilder(URI.create(url))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(Api.path("", form).substring(1))));
        return Transport.json(response.statusCode() / 100 == 4 ? response : Transport.requireSuccess(response));
    }

    static ApiException refusal(String what, JsonNode answer) {
        return new ApiException(
                Exit.NOT_ALLOWED,
                what + ": "
                        + answer.path("error_description")
                                .asText(answer.path("error").asText()));
    }
}
