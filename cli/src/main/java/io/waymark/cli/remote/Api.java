package io.waymark.cli.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableMap;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A server's public API, as one caller. A call that fails throws {@link ApiException}. */
public final class Api {
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);
    private static final int MOST_RETRIES = 6;

    private final String base;
    private final Supplier<String> bearer;
    private final Map<String, String> headers;

    /** {@code bearer} is asked at each call, since a long command outlives a token. */
    public Api(String base, Supplier<String> bearer) {
        this(base, bearer, Map.of());
    }

    private Api(String base, Supplier<String> bearer, Map<String, String> headers) {
        this.base = base;
        this.bearer = bearer;
        this.headers = headers;
    }

    /** A path with a query of names and values in turn. A name whose value is null is left out. */
    public static String path(String path, @Nullable Object... query) {
        StringJoiner pairs = new StringJoiner("&", "?", "").setEmptyValue("");
        for (int i = 0; i < query.length; i += 2) {
            Object value = query[i + 1];
            if (value != null) {
                pairs.add(query[i] + "=" + URLEncoder.encode(value.toString(), UTF_8));
            }
        }
        return path + pairs;
    }

    /** Repeats a call that is safe to repeat, through a restart of the server or a short rate limit. */
    public static JsonNode patiently(Supplier<JsonNode> call) {
        RetryPolicy<JsonNode> policy = RetryPolicy.<JsonNode>builder()
                .handleIf(failure -> failure instanceof ApiException refused
                        && refused.exit() == Exit.TRY_LATER
                        && refused.retryAfter().compareTo(LONGEST_PAUSE) <= 0)
                .withDelayFn(attempt -> Comparators.max(
                        attempt.<ApiException>getLastException().retryAfter(),
                        Duration.ofMillis(250L << attempt.getAttemptCount())))
                .withMaxRetries(MOST_RETRIES)
                .onRetryScheduled(
                        retry -> System.err.println(retry.getLastException().getMessage() + " Trying again."))
                .build();
        return Failsafe.with(policy).get(call::get);
    }

    public String base() {
        return base;
    }

    public Api withHeader(String name, String value) {
        return new Api(
                base,
                bearer,
                ImmutableMap.<String, String>builder()
                        .putAll(headers)
                        .put(name, value)
                        .buildKeepingLast());
    }

    public JsonNode get(String path) {
        return Transport.json(send(request(path)));
    }

    /** {@code body} is anything that Jackson can write. */
    public JsonNode post(String path, @Nullable Object body) {
        return call("POST", path, body);
    }

    public JsonNode put(String path, Object body) {
        return call("PUT", path, body);
    }

    public JsonNode patch(String path, Object body) {
        return call("PATCH", path, body);
    }

    public JsonNode delete(String path) {
        return Transport.json(send(request(path).DELETE()));
    }

    public JsonNode upload(String path, String contentType, BodyPublisher body) {
        return Transport.json(
                send(request(path).header("Content-Type", contentType).POST(body)));
    }

    /** The caller closes the stream. Reading it throws if the server cuts it off. */
    public InputStream download(String path) {
        return send(request(path)).body();
    }

    private JsonNode call(String method, String path, @Nullable Object body) {
        BodyPublisher json = body == null
                ? BodyPublishers.noBody()
                : BodyPublishers.ofString(Transport.JSON.valueToTree(body).toString());
        return Transport.json(
                send(request(path).header("Content-Type", "application/json").method(method, json)));
    }

    private HttpRequest.Builder request(String path) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(base + path)).header("Authorization", "Bearer " + bearer.get());
        headers.forEach(request::header);
        return request;
    }

    private static HttpResponse<InputStream> send(HttpRequest.Builder request) {
        return Transport.requireSuccess(Transport.send(request));
    }
}
