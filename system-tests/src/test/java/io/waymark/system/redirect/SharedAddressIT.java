package io.waymark.system.redirect;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.util.concurrent.RateLimiter;
import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.process.Wait;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Many people behind one address, as a mobile carrier has them. */
class SharedAddressIT {
    private final Waymark waymark = Waymark.shared();
    private final int port = waymark.service(Service.REDIRECT).port();
    private final String address = "X-Forwarded-For: 2001:db8:" + Secrets.randomHex(2) + ":cafe::1";

    private int browse(String path) {
        return Links.status(
                port,
                path,
                address,
                "User-Agent: Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
                "Accept-Language: en");
    }

    private int guess() {
        return browse("x" + Secrets.randomHex(4));
    }

    @Test
    @Tag("slow")
    void besideAGuesserAtFiveASecondEveryRecipientIsRedirectedAndCountsAsAPerson() {
        waymark.service(Service.ANALYTICS);
        String campaign = "send" + Secrets.randomHex(4);
        List<String> codes = new Links(waymark).makeMany(200, campaign);
        IntStream.range(0, 100).forEach(i -> guess());
        RateLimiter pace = RateLimiter.create(5);
        List<Integer> statuses = new CopyOnWriteArrayList<>();

        for (List<String> recipients : Lists.partition(codes, 5)) {
            pace.acquire();
            assertThat(guess()).isEqualTo(429);
            Wait.forEach(recipients, code -> statuses.add(browse(code)));
        }

        assertThat(statuses).hasSize(200).containsOnly(302);
        JsonPath stats = Links.patiently()
                .until(
                        () -> waymark.as(User.ADMIN)
                                .get("/api/v1/stats/campaigns/" + campaign)
                                .jsonPath(),
                        counted -> counted.getInt("clicks") + counted.getInt("automated") == 200);
        assertThat(stats.getInt("clicks")).isEqualTo(200);
    }

    @Test
    void oneMistypedCodeCountsOnceHoweverManyOpenIt() {
        assertThat(IntStream.range(0, 110).map(person -> browse("mistyped&id=" + person)))
                .containsOnly(404);
        assertThat(guess()).isEqualTo(404);
    }

    @Test
    void whatPhonesAskForUnpromptedNeverCounts() {
        assertThat(IntStream.range(57, 167).map(size -> browse("apple-touch-icon-%dx%<d.png".formatted(size))))
                .containsOnly(404);
        assertThat(guess()).isEqualTo(404);
    }
}
