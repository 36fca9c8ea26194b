package io.waymark.system.create;

import static io.waymark.system.create.Account.LINKS;
import static io.waymark.system.create.Account.path;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.waymark.core.code.Base62;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two replicas and 64 racing clients, in a code space that they fill. */
@Tag("slow")
@Tag("split")
@Tag("long")
class StrategiesIT {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String CLASHES = """
            SELECT count(*) FROM link a JOIN link b USING (domain, folded)
            WHERE a.slot < b.slot AND (a.code = b.code OR NOT a.case_sensitive OR NOT b.case_sensitive)""";

    @ParameterizedTest
    @ValueSource(strings = {"random", "encrypted-counter", "pool", "hash", "counter"})
    void racingClientsLoseAndOverwriteNothingAndCodesGrow(String strategy) {
        Map<String, String> settings = Map.of(
                "WAYMARK_CODES_STRATEGY", strategy,
                "WAYMARK_CODES_LENGTH", "2",
                "WAYMARK_CODES_POOL_SIZE", "200",
                "WAYMARK_POLICY_PRIVATE_LINKS", "false");
        try (Waymark waymark = Waymark.with(settings);
                ServiceProcess second = waymark.newReplica(Service.CREATE)) {
            Race.run(2, replica -> replica == 0 ? waymark.start(Service.CREATE) : started(second));
            List<ServiceProcess> replicas = List.of(waymark.service(Service.CREATE), second);
            Account admin = new Account(waymark, User.ADMIN);
            Sql mapping = waymark.sql(Database.MAPPING);
            int firstLength = admin.get("/api/v1/codes").getInt("length");
            String early = admin.shorten("https://example.com/early");
            // Counters collide only when a restore has set them back: the second replica takes the first one's range.
            mapping.update("ALTER SEQUENCE code_range RESTART");
            String late = post(second, LINKS, link("late", 0)).required("code").asText();

            Map<String, String> answered = new ConcurrentHashMap<>(
                    Map.of(early, "https://example.com/early", late, "https://example.com/late/0"));
            Race.run(64, client -> race(replicas.get(client % 2), client, answered));

            Map<Object, Object> stored = mapping.rows("SELECT code, url FROM link").stream()
                    .collect(Collectors.toMap(row -> row.get("code"), row -> row.get("url")));
            assertThat(stored).isEqualTo(answered);
            assertThat(mapping.number("SELECT count(*) FROM link WHERE case_sensitive"))
                    .isEqualTo(2 + 64 * 24);
            assertThat(mapping.number(CLASHES)).isZero();
            assertThat(replicas.stream()
                            .mapToDouble(replica -> replica.metric("waymark_codes_collisions_total"))
                            .sum())
                    .isGreaterThan(10);
            long grown = mapping.number("SELECT code_length FROM installation");
            assertThat(grown)
                    .isGreaterThan(firstLength)
                    .isEqualTo(mapping.number("SELECT max(length(code)) FROM link"));
            replicas.forEach(replica -> assertThat(post(replica, LINKS, link("after", replica.port()))
                            .path("code")
                            .asText()
                            .length())
                    .isGreaterThanOrEqualTo((int) grown));

            if (strategy.equals("hash")) {
                equalRequestsShareALinkWhileItServesThem(admin, replicas, early);
            }
            if (strategy.equals("pool")) {
                assertThat(replicas.stream()
                                .mapToDouble(replica -> replica.metric("waymark_code_pool_shortfall_total"))
                                .sum())
                        .isPositive();
                await().until(() -> second.metric("waymark_code_pool_depth") >= 200);
            }
        }
    }

    private static ServiceProcess started(ServiceProcess replica) {
        replica.start();
        return replica;
    }

    /** Makes 24 links with generated codes, and tries for two chosen ones of the length that is being generated. */
    private static int race(ServiceProcess replica, int client, Map<String, String> answered) {
        Random random = new Random(client);
        List<JsonNode> links = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            links.add(post(replica, LINKS, link("single", client * 10 + i)));
            if (i < 2) {
                Map<String, String> chosen =
                        Map.of("url", "https://example.com/chosen/" + client, "code", Base62.random(random, 2));
                JsonNode answer = post(replica, LINKS, chosen);
                if (answer.path("status").asInt() != 409) {
                    links.add(answer);
                }
            }
        }
        List<Map<String, String>> batch = IntStream.range(0, 20)
                .mapToObj(i -> link("batch", client * 100 + i))
                .toList();
        JsonNode results = post(replica, LINKS + "/batch", Map.of("links", batch));
        assertThat(results.findValuesAsText("url"))
                .as("%s", results)
                .isEqualTo(batch.stream().map(link -> link.get("url")).toList());
        links.addAll(results.findValues("link"));
        links.forEach(link -> assertThat(answered.put(
                        link.required("code").asText(), link.required("url").asText()))
                .isNull());
        return links.size();
    }

    private static void equalRequestsShareALinkWhileItServesThem(
            Account owner, List<ServiceProcess> replicas, String early) {
        assertThat(owner.shorten("https://example.com/early"))
                .as("made before codes grew")
                .isEqualTo(early);
        List<String> codes = Race.run(
                20,
                client -> post(replicas.get(client % 2), LINKS, link("same", 0))
                        .required("code")
                        .asText());
        assertThat(codes).containsOnly(codes.get(0));

        String url = link("same", 0).get("url");
        List<Map<String, Object>> mixed = Stream.of(false, true, true, false)
                .map(own -> Map.<String, Object>of("url", url, "perRecipient", own))
                .toList();
        assertThat(owner.batch(Map.of("links", mixed)).<String>getList("results.link.code"))
                .startsWith(codes.get(0))
                .endsWith(codes.get(0))
                .satisfies(all -> assertThat(Set.copyOf(all)).hasSize(3));

        owner.patch(codes.get(0), Map.of("url", "https://example.org/")).then().statusCode(200);
        String afterEdit = owner.shorten(url);
        owner.call().delete(path(afterEdit)).then().statusCode(204);
        String afterDeletion = owner.shorten(url);
        assertThat(List.of(
                        codes.get(0), afterEdit, afterDeletion, owner.waymark().shorten(User.USER1, url)))
                .doesNotHaveDuplicates();
        assertThat(owner.shorten(url)).isEqualTo(afterDeletion);
    }

    private static Map<String, String> link(String kind, int number) {
        return Map.of("url", "https://example.com/" + kind + "/" + number);
    }

    private static JsonNode post(ServiceProcess replica, String path, Object body) {
        try {
            HttpRequest request = HttpRequest.newBuilder(URI.create(replica.url() + path))
                    .header("Authorization", "Bearer " + User.ADMIN.token())
                    .header("Content-Type", "application/json")
                    .POST(HttpRequest.BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body)))
                    .build();
            return JSON.readTree(HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                    .join()
                    .body());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
