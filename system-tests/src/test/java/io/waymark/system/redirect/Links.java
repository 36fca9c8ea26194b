package io.waymark.system.redirect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Part;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;

/** Makes and visits links for the redirect tests. */
record Links(Waymark waymark) {
    static final String DESTINATION = "https://example.com/landing";

    String make() {
        return make(Map.of());
    }

    String make(Map<String, Object> fields) {
        return waymark.shorten(User.ADMIN, DESTINATION, fields);
    }

    /** They are shared links, or per-recipient ones if there is a campaign. */
    List<String> makeMany(int count, String campaign) {
        Map<String, Object> body = new HashMap<>();
        body.put("links", Collections.nCopies(count, Map.of("url", DESTINATION)));
        body.put("campaign", campaign);
        return waymark.as(User.ADMIN)
                .body(body)
                .post("/api/v1/links/batch")
                .then()
                .statusCode(200)
                .extract()
                .path("results.link.code");
    }

    void disable(String code) {
        waymark.as(User.ADMIN)
                .post("/api/v1/links/localhost/{code}/disable", code)
                .then()
                .statusCode(200);
    }

    /** As if the invalidation were lost. Returns a time by which the change had committed. */
    Instant disableSilently(String code) {
        assertThat(waymark.sql(Database.MAPPING)
                        .update(
                                "UPDATE link SET status = 'disabled', disabled_by = 'owner', version = version + 1 WHERE code = ?",
                                code))
                .isEqualTo(1);
        return Instant.now();
    }

    /** The link's clicks on the topic, each batch taken once, as analytics does. */
    List<Click> clicks(String code) {
        return waymark.topics().readAll("clicks").stream()
                .map(record -> ClickBatch.decode(record.value()))
                .collect(Collectors.toMap(
                        ClickBatch::id, ClickBatch::clicks, (first, again) -> first, LinkedHashMap::new))
                .values()
                .stream()
                .flatMap(List::stream)
                .filter(click -> click.code().equals(code))
                .toList();
    }

    /** Far quicker than REST Assured, for the tests that need many requests. Headers are whole lines. */
    static int status(int port, String code, String... headers) {
        String head = "GET /" + code + " HTTP/1.1\r\nHost: localhost\r\n"
                + Stream.of(headers).map(line -> line + "\r\n").collect(Collectors.joining());
        return Integer.parseInt(raw(port, head).substring(9, 12));
    }

    /** Sends a request's head as it stands, and returns the whole answer. */
    static String raw(int port, String head) {
        try (Socket socket = new Socket(Part.HOST, port)) {
            socket.setSoTimeout(30_000);
            socket.getOutputStream().write((head + "Connection: close\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Fails if a visit that began after the deadline is still redirected. A slow machine can't make that happen. */
    static void assertStopsBy(Instant deadline, BooleanSupplier isRedirected) {
        patiently().until(() -> {
            Instant began = Instant.now();
            boolean redirected = isRedirected.getAsBoolean();
            assertThat(redirected && began.isAfter(deadline))
                    .as("redirected at %s, past %s", began, deadline)
                    .isFalse();
            return !redirected;
        });
    }

    static ConditionFactory patiently() {
        return await().atMost(Duration.ofSeconds(90)).pollDelay(Duration.ZERO).pollInterval(Duration.ofMillis(100));
    }

    static void awaitUp(ServiceProcess replica, String server, boolean up) {
        patiently().until(() -> replica.metric("waymark_dependency_up", "name=" + server) == (up ? 1 : 0));
    }
}
