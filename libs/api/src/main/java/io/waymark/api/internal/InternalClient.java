package io.waymark.api.internal;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Throwables;
import io.waymark.api.problem.Problem;
import io.waymark.api.problem.ProblemException;
import io.waymark.api.problem.ProblemType;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Calls another service's {@code /internal} routes with JSON. A problem that the other side answers is thrown as a
 * {@link ProblemException}; no answer in time is thrown as one with status 503.
 */
public final class InternalClient {
    private final String service;
    private final URI base;
    private final String token;
    private final HttpClient http;
    private final ObjectMapper json;
    private final Duration deadline;

    InternalClient(String service, URI base, String token, HttpClient http, ObjectMapper json, Duration deadline) {
        this.service = service;
        this.base = base;
        this.token = token;
        this.http = http;
        this.json = json;
        this.deadline = deadline;
    }

    /** The same client with another deadline than ten seconds. */
    public InternalClient within(Duration deadline) {
        return new InternalClient(service, base, token, http, json, deadline);
    }

    /** Blocks. */
    public <T> T get(String path, Class<T> answer) {
        return send("GET", path, null, answer);
    }

    /** Blocks. */
    public <T> T post(String path, Object body, Class<T> answer) {
        return send("POST", path, body, answer);
    }

    /** Blocks. An answer with no body reads as {@code {}}. */
    public <T> T send(String method, String path, @Nullable Object body, Class<T> answer) {
        try {
            return sendAsync(method, path, body, answer).join();
        } catch (CompletionException failed) {
            Throwables.throwIfUnchecked(requireNonNullElse(failed.getCause(), failed));
            throw failed;
        }
    }

    public <T> CompletableFuture<T> sendAsync(String method, String path, @Nullable Object body, Class<T> answer) {
        HttpRequest request = HttpRequest.newBuilder(base.resolve(path))
                .method(
                        method,
                        body == null
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofByteArray(write(body)))
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", "application/json")
                .timeout(deadline)
                .build();
        return http.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray())
                .orTimeout(deadline.toMillis(), TimeUnit.MILLISECONDS)
                .handle((response, failure) -> read(response, answer));
    }

    private byte[] write(Object body) {
        try {
            return json.writeValueAsBytes(body);
        } catch (JsonProcessingException unwritable) {
            throw new IllegalArgumentException(unwritable);
        }
    }

    private <T> T read(@Nullable HttpResponse<byte[]> response, Class<T> answer) {
        if (response == null || response.statusCode() >= 500) {
            throw unavailable("isn't answering");
        }
        if (response.statusCode() == 401) {
            throw unavailable("has another internal token");
        }
        try {
            if (response.statusCode() >= 300) {
                throw json.readValue(response.body(), Problem.class).exception();
            }
            return response.body().length == 0 ? json.readValue("{}", answer) : json.readValue(response.body(), answer);
        } catch (IOException unreadable) {
            throw unavailable("gave an answer that can't be read");
        }
    }

    private ProblemException unavailable(String how) {
        return ProblemType.UNAVAILABLE
                .with("The " + service + " service " + how + ".")
                .retryAfter(Duration.ofSeconds(5));
    }
}
