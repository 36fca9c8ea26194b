package io.waymark.system.create;

import static io.waymark.system.create.Account.problem;
import static io.waymark.system.create.Account.unique;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** An archive is a file that anyone could have edited. */
class RestoredRowsIT {
    private static final Account OPERATOR = new Account(Waymark.shared(), User.ADMIN);

    private static Map<String, Object> row(String code, String field, Object value) {
        Map<String, Object> row = new HashMap<>(Map.of(
                "domain", "localhost",
                "code", code,
                "status", "active",
                "url", "https://example.com/",
                "workspace", "user:" + OPERATOR.user().subject(),
                "version", 1,
                "createdAt", "2020-01-01T00:00:00Z",
                "updatedAt", "2020-01-01T00:00:00Z"));
        row.put(field, value);
        return row;
    }

    private static Response restore(List<?> rows) {
        return OPERATOR.call().body(Map.of("links", rows)).post("/api/v1/restores/links");
    }

    @Test
    void aRowThatTheTableCannotHoldIsNamedWithItsFault() {
        String code = unique("edited");

        Map.of("title", "a\0b", "tags", List.of("a\nb"), "disabledBy", "police", "workspace", "", "campaign", "..")
                .forEach((field, value) -> assertThat(problem(restore(List.of(row(code, field, value))), 422))
                        .contains(code, field));

        problem(OPERATOR.call().get(Account.path(code)), 404);
    }

    @Test
    void aRowMarkedDeletedComesBackWiped() {
        String code = unique("gone");

        restore(List.of(row(code, "status", "deleted"))).then().statusCode(200);

        assertThat(OPERATOR.link(code).getMap(""))
                .containsEntry("status", "deleted")
                .containsEntry("url", null);
    }

    @Test
    void rowsPastTheLimitAreNotRead() {
        String body = "{\"links\": [" + "{},".repeat(2_001) + "not JSON";

        assertThat(problem(OPERATOR.call().body(body).post("/api/v1/restores/links"), 422))
                .contains("2,000");
    }
}
