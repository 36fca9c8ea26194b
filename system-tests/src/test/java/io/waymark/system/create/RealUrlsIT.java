package io.waymark.system.create;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Programs;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The main job on real URLs. Node's URL parser, which follows the standard that browsers do, says where each should lead. */
@Tag("data")
@Tag("long")
class RealUrlsIT {
    private static final Path URLS = Waymark.checkout().resolve("../shared/data/urls/real-urls.txt");
    private static final String AS_A_BROWSER_WOULD =
            "for (const url of require('fs').readFileSync(process.argv[1], 'utf8').split('\\n')) if (url) console.log(new URL(url).href)";
    private static final int VISITORS = 8;

    @Test
    void eachIsShortenedLeadsWhereABrowserWouldGoAndIsCountedOnce() throws IOException {
        List<Map<String, String>> links =
                Files.readAllLines(URLS).stream().map(url -> Map.of("url", url)).toList();
        List<String> expected = Programs.run(Programs.require("node"), "-e", AS_A_BROWSER_WOULD, URLS.toString())
                .lines()
                .toList();
        try (Waymark waymark = Waymark.with(Map.of())) {
            Account user = new Account(waymark.start(Service.REDIRECT, Service.ANALYTICS), User.USER1);
            List<String> codes = new ArrayList<>();
            for (List<Map<String, String>> batch : Lists.partition(links, 10_000)) {
                byte[] answer = user.call()
                        .body(Map.of("links", batch))
                        .post(Account.LINKS + "/batch")
                        .asByteArray();
                JsonNode results = new ObjectMapper().readTree(answer);
                assertThat(results.findValuesAsText("detail")).as("refusals").isEmpty();
                codes.addAll(results.findValuesAsText("code"));
            }

            String redirect = waymark.service(Service.REDIRECT).url();
            List<List<String>> shares = Lists.partition(codes, codes.size() / VISITORS + 1);
            List<String> locations =
                    Race.run(shares.size(), visitor -> locations(redirect, shares.get(visitor))).stream()
                            .flatMap(List::stream)
                            .toList();

            assertThat(locations).hasSameSizeAs(links).hasSameSizeAs(expected).hasSizeGreaterThan(19_000);
            assertThat(IntStream.range(0, links.size())
                            .filter(i -> !locations.get(i).equals(expected.get(i)))
                            .mapToObj(i -> locations.get(i) + " is not " + expected.get(i)))
                    .isEmpty();
            await().atMost(Duration.ofMinutes(2))
                    .pollInterval(Duration.ofSeconds(1))
                    .untilAsserted(() -> assertThat(requestsIn(user.get("/api/v1/stats/workspace")))
                            .isEqualTo(links.size()));
        }
    }

    private static int requestsIn(JsonPath stats) {
        return stats.getInt("clicks") + stats.getInt("automated");
    }

    private static List<String> locations(String redirect, List<String> codes) {
        HttpClient browser = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .executor(Runnable::run)
                .build();
        return codes.stream()
                .map(code -> HttpRequest.newBuilder(URI.create(redirect + "/" + code))
                        .header("User-Agent", "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0")
                        .header("Accept", "text/html")
                        .header("Accept-Language", "en-US")
                        .build())
                .map(request -> location(browser, request))
                .toList();
    }

    private static String location(HttpClient browser, HttpRequest request) {
        try {
            HttpResponse<Void> answer = browser.send(request, HttpResponse.BodyHandlers.discarding());
            return answer.headers().firstValue("Location").orElse("status " + answer.statusCode());
        } catch (IOException | InterruptedException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
