package io.waymark.system.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Ascii;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Part;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the tests of docs/limits.md share. The testkit caps each heap, and a service that fills its heap exits. */
final class Trying {
    static final int KB = 1024;
    static final int MB = 1024 * KB;
    static final String JSON = "application/json";

    private Trying() {}

    /** Someone whom no permission or daily quota stops before the limit that is tried. */
    static User newOperator() {
        return User.fresh("waymark-operator", "waymark-moderator", "waymark-unlimited");
    }

    /** The answer has this status, and a message that names the limit. */
    static void refused(Response answer, int status, String limit) {
        refused(new RawRequest.Answer(answer.statusCode(), answer.asString()), status, limit);
    }

    static void refused(RawRequest.Answer answer, int status, String limit) {
        assertThat(answer.status()).as(Ascii.truncate(answer.body(), 500, "…")).isEqualTo(status);
        assertThat(JsonPath.from(answer.body()).getString("detail").replace(",", ""))
                .contains(limit);
    }

    static JsonPath accepted(Response answer) {
        assertThat(answer.statusCode()).as(() -> answer.asString()).isBetween(200, 299);
        return answer.jsonPath();
    }

    static JsonNode accepted(RawRequest.Answer answer) throws IOException {
        assertThat(answer.status()).as(Ascii.truncate(answer.body(), 500, "…")).isBetween(200, 299);
        return new ObjectMapper().readTree(answer.body());
    }

    /** For bodies of megabytes, over which REST Assured takes many seconds. */
    static RawRequest.Answer post(Part service, String path, User user, String type, String body) {
        byte[] bytes = body.getBytes(UTF_8);
        return announce(service, "POST " + path, user, type, bytes.length)
                .send(List.of(bytes))
                .answerAndClose();
    }

    static void stillAnswers(Waymark waymark, Service service) {
        String path = switch (service) {
            case CREATE -> "/api/v1/links";
            case ANALYTICS -> "/api/v1/stats/top";
            case ABUSE -> "/api/v1/abuse/audit";
            case EXPORT -> "/api/v1/archives";
            case REDIRECT -> "/robots.txt";
            case CONSOLE -> "/";
        };
        assertThat(get(waymark.service(service), path, User.ADMIN)
                        .answerAndClose()
                        .status())
                .as("%s afterwards", service)
                .isEqualTo(200);
    }

    static RawRequest get(Part service, String path, User user) {
        return new RawRequest(service, "GET " + path, "Authorization: Bearer " + user.token());
    }

    /** Sends the head of a request, such as {@code POST /api/v1/links}, that announces a body of this length. */
    static RawRequest announce(Part service, String line, User user, String type, long length) {
        return head(service, line, user, type, "Content-Length: " + length);
    }

    static RawRequest head(Part service, String line, User user, String type, String framing) {
        return new RawRequest(service, line, "Authorization: Bearer " + user.token(), "Content-Type: " + type, framing);
    }

    /** The text, and then blank lines up to exactly this length. */
    static List<byte[]> padded(String text, long length) {
        byte[] start = text.getBytes(UTF_8);
        byte[] blank = (" ".repeat(16 * KB - 1) + "\n").getBytes(UTF_8);
        long rest = length - start.length;
        List<byte[]> pieces = new ArrayList<>(List.of(start));
        pieces.addAll(Collections.nCopies((int) (rest / blank.length), blank));
        pieces.add(Arrays.copyOf(blank, (int) (rest % blank.length)));
        return pieces;
    }

    static String joined(int count, String separator, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(separator));
    }

    /** Waits until this many requests have their answers, while the others are held up, and returns those answers. */
    static List<RawRequest.Answer> firstAnswers(List<RawRequest> requests, int count) {
        return await().until(
                        () -> requests.stream()
                                .filter(RawRequest::isAnswered)
                                .map(RawRequest::answer)
                                .toList(),
                        answers -> answers.size() >= count);
    }

    static Map<Integer, Long> statuses(List<RawRequest> requests) {
        return requests.stream()
                .collect(Collectors.groupingBy(
                        request -> request.answerAndClose().status(), Collectors.counting()));
    }

    /** A transaction that has run the statement. Closing it lets go of its locks. */
    static Connection holding(Sql database, String statement) throws SQLException {
        Connection connection = database.connect();
        connection.setAutoCommit(false);
        try (Statement sql = connection.createStatement()) {
            sql.execute(statement);
        }
        return connection;
    }
}
