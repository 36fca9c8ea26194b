package io.waymark.console.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.PathSegment;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodySubscribers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One call to the API. Any answer but a success is thrown as an {@link ApiProblem}. */
public final class ApiCall {
    private static final Duration TRANSFER_DEADLINE = Duration.ofMinutes(10);

    private final HttpClient client;
    private final ObjectMapper json;
    private final URI route;
    private final HttpRequest.Builder request = HttpRequest.newBuilder();
    private final StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");

    private Duration deadline;

    ApiCall(HttpClient client, ObjectMapper json, URI route, Duration deadline) {
        this.deadline = deadline;
        this.client = client;
        this.json = json;
        this.route = route;
    }

    public ApiCall query(String name, Object value) {
        query.add(name + "=" + PathSegment.encode(value.toString()));
        return this;
    }

    public ApiCall query(Map<String, Object> parameters) {
        parameters.forEach(this::query);
        return this;
    }

    public ApiCall header(String name, String value) {
        try {
            request.setHeader(name, value);
        } catch (IllegalArgumentException unsendable) {
            throw new InvalidInputException("form", "The value holds a character that can’t be sent to the API.");
        }
        return this;
    }

    public ApiCall bearing(String token) {
        return header("Authorization", "Bearer " + token);
    }

    public ApiCall within(Duration other) {
        deadline = other;
        return this;
    }

    public JsonNode get() {
        return exchange("GET", BodyPublishers.noBody());
    }

    public JsonNode delete() {
        return exchange("DELETE", BodyPublishers.noBody());
    }

    public JsonNode post() {
        return header("Content-Type", "application/json").exchange("POST", BodyPublishers.noBody());
    }

    public JsonNode post(Object body) {
        return sendJson("POST", body);
    }

    public JsonNode put(Object body) {
        return sendJson("PUT", body);
    }

    public JsonNode patch(Object body) {
        return sendJson("PATCH", body);
    }

    public JsonNode upload(Path file, String mediaType) throws IOException {
        return within(TRANSFER_DEADLINE)
                .header("Content-Type", mediaType)
                .exchange("POST", BodyPublishers.ofFile(file));
    }

    /** The answer as it arrives. The caller closes its body. */
    public HttpResponse<InputStream> open() {
        return within(TRANSFER_DEADLINE).send("GET", BodyPublishers.noBody(), true);
    }

    private JsonNode sendJson(String method, Object body) {
        return header("Content-Type", "application/json")
                .exchange(method, BodyPublishers.ofString(json.valueToTree(body).toString()));
    }

    private JsonNode exchange(String method, BodyPublisher body) {
        try (InputStream answer =
                header("Accept", "application/json").send(method, body, false).body()) {
            return json.readTree(answer);
        } catch (IOException cutOff) {
            throw ApiProblem.unreachable();
        }
    }

    /** The client's own timeout ends with the headers. This one covers the body too, unless that is streamed. */
    private HttpResponse<InputStream> send(String method, BodyPublisher body, boolean streamed) {
        Future<HttpResponse<InputStream>> answer = client.sendAsync(
                request.uri(URI.create(route.toString() + query))
                        .method(method, body)
                        .build(),
                head -> streamed && head.statusCode() < 300
                        ? BodySubscribers.ofInputStream()
                        : BodySubscribers.mapping(BodySubscribers.ofByteArray(), ByteArrayInputStream::new));
        try {
            HttpResponse<InputStream> response = answer.get(deadline.toMillis(), TimeUnit.MILLISECONDS);
            if (response.statusCode() >= 300) {
                throw ApiProblem.of(response.statusCode(), problem(response));
            }
            return response;
        } catch (IOException | ExecutionException | TimeoutException silence) {
            answer.cancel(true);
            throw ApiProblem.unreachable();
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw ApiProblem.unreachable();
        }
    }

    /** A proxy in between may answer with a page of its own. */
    private JsonNode problem(HttpResponse<InputStream> response) throws IOException {
        try (InputStream body = response.body()) {
            boolean isJson =
                    response.headers().firstValue("Content-Type").orElse("").contains("json");
            return isJson ? json.readTree(body) : MissingNode.getInstance();
        }
    }
}
