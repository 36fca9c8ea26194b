package io.waymark.cli.remote;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.waymark.core.input.Durations;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;

/** Sends requests. It follows no redirect, so a credential goes only where it was meant to. */
final class Transport {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();

    private Transport() {}

    static HttpResponse<InputStream> send(HttpRequest.Builder builder) {
        HttpRequest request = builder.timeout(Duration.ofMinutes(10)).build();
        try {
            return HTTP.send(request, HttpResponse.BodyHandlers.ofInputStream());
        } catch (IOException failure) {
            throw unreachable(request.uri(), failure);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new ApiException(Exit.FAILED, "Interrupted.");
        }
    }

    /** A missing node if the answer has no body. */
    static JsonNode json(HttpResponse<InputStream> response) {
        try (InputStream body = response.body()) {
            return JSON.readTree(body);
        } catch (JsonProcessingException notJson) {
            throw new ApiException(
                    response.statusCode() >= 400 ? Exit.forStatus(response.statusCode()) : Exit.FAILED,
                    response.uri().resolve("/") + " answered " + response.statusCode()
                            + ", and not with JSON. Is it the API's address?");
        } catch (IOException failure) {
            throw unreachable(response.uri(), failure);
        }
    }

    /** Turns any answer but 2xx into a failure that carries the problem's detail. */
    static HttpResponse<InputStream> requireSuccess(HttpResponse<InputStream> response) {
        int status = response.statusCode();
        if (status / 100 == 2) {
            return response;
        }
        String detail = json(response).path("detail").asText(response.uri().resolve("/") + " answered " + status + ".");
        Duration wait = response.headers()
                .firstValue("Retry-After")
                .filter(seconds -> seconds.matches("\\d{1,9}"))
                .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)))
                .orElse(Duration.ZERO);
        if (wait.isZero()) {
            throw new ApiException(Exit.forStatus(status), detail);
        }
        throw new ApiException(
                Exit.TRY_LATER, detail + " The server asks for a wait of " + Durations.format(wait) + ".", wait);
    }

    private static ApiException unreachable(URI uri, IOException failure) {
        String cause = failure instanceof ConnectException ? "no connection" : failure.toString();
        return new ApiException(Exit.TRY_LATER, uri.resolve("/") + " did not answer: " + cause + ".");
    }
}
