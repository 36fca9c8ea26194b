package io.waymark.cli.remote;

import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import java.util.Map;
import okhttp3.FormBody;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** Calls to an identity provider, for a login that release 1.0 saved. */
final class OAuth {
    /** The token endpoint's answer. A refusal is an answer too, with {@code error}. */
    @JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
    record Answer(
            @Nullable String accessToken,
            @Nullable String refreshToken,
            long expiresIn,
            @Nullable String error,
            @Nullable String errorDescription) {

        ApiException refusal(String what) {
            return new ApiException(
                    Exit.NOT_ALLOWED, what + ": " + (errorDescription == null ? error : errorDescription));
        }
    }

    private OAuth() {}

    static Answer post(String url, Map<String, String> form) {
        Response response = send(url, form);
        return RouteCaller.json(
                response.code() / 100 == 4 ? response : RouteCaller.requireSuccess(response), Answer.class);
    }

    static Response send(String url, Map<String, String> form) {
        FormBody.Builder body = new FormBody.Builder();
        form.forEach(body::add);
        return RouteCaller.send(
                new Request.Builder().url(url).post(body.build()).build());
    }
}
