package io.waymark.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Past visits, sent as an access log, which is counted by the time that the call returns. */
final class Visits {
    static final String FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
    static final String IPHONE =
            "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";
    static final String CURL = "curl/8.5.0";

    private final List<String> lines = new ArrayList<>();

    Visits add(int count, String code, Duration ago, String agent, String country, String referrer) {
        for (int i = 0; i < count; i++) {
            lines.add(JsonNodeFactory.instance
                    .objectNode()
                    .put("time", Instant.now().minus(ago).toString())
                    .put("id", UUID.randomUUID().toString())
                    .put("address", "203.0.113." + lines.size() % 250)
                    .put("host", "localhost")
                    .put("uri", "/" + code)
                    .put("status", 302)
                    .put("userAgent", agent)
                    .put("country", country)
                    .put("referer", referrer)
                    .toString());
        }
        return this;
    }

    void countIn(Waymark waymark) {
        int counted = waymark.as(User.ADMIN)
                .contentType("text/plain")
                .body(String.join("\n", lines))
                .post("/api/v1/stats/access-logs")
                .then()
                .statusCode(200)
                .extract()
                .path("counted");
        assertThat(counted).isEqualTo(lines.size());
    }
}
