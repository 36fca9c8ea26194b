package io.waymark.tools.drill;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.StackException;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the API requests of whoever holds a token. Each goes straight to one replica. */
record Caller(String token) {
    /** Long enough that only a refusal or a hang fails a call, and not a busy machine. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private static final ObjectMapper JSON = new ObjectMapper();

    /** Throws {@link StackException} unless the answer is a success. */
    static JsonNode answer(HttpRequest.Builder request) {
        try {
            return JSON.readTree(Http.send(request));
        } catch (JsonProcessingException unreadable) {
            throw new StackException(request.build().uri() + " did not answer with JSON.", unreadable);
        }
    }

    static String newDestination() {
        return "https://example.org/drill/" + UUID.randomUUID();
    }

    HttpRequest.Builder get(ServiceProcess replica, String path) {
        return Http.request(replica.url() + path).timeout(PATIENCE).header("Authorization", "Bearer " + token);
    }

    HttpRequest.Builder json(ServiceProcess replica, String method, String path, Object body) {
        return get(replica, path)
                .header("Content-Type", "application/json")
                .method(
                        method,
                        HttpRequest.BodyPublishers.ofString(
                                JSON.valueToTree(body).toString()));
    }

    HttpRequest.Builder batch(ServiceProcess replica, int links) {
        List<Map<String, String>> wanted = Stream.generate(() -> Map.of("url", newDestination()))
                .limit(links)
                .toList();
        return json(replica, "POST", "/api/v1/links/batch", Map.of("links", wanted));
    }

    HttpRequest.Builder importOf(ServiceProcess replica, int links) {
        String file = Stream.generate(() -> UUID.randomUUID() + "," + newDestination() + "\n")
                .limit(links)
                .collect(Collectors.joining("", "code,url\n", ""));
        return get(replica, "/api/v1/imports")
                .header("Content-Type", "text/csv")
                .POST(HttpRequest.BodyPublishers.ofString(file));
    }

    /** Makes links, and returns their codes. */
    List<String> shorten(ServiceProcess replica, int links) {
        JsonNode answer = answer(batch(replica, links));
        List<String> codes = answer.findValues("link").stream()
                .map(link -> link.required("code").asText())
                .toList();
        if (codes.size() != links) {
            throw new StackException("A batch made only " + codes.size() + " of its " + links + " links.");
        }
        return codes;
    }
}
