package io.waymark.system.clicksout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Iterables;
import com.google.common.util.concurrent.Uninterruptibles;
import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Database;
import io.waymark.stack.webhook.Receiver;
import io.waymark.stack.webhook.Receiver.Received;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WebhooksIT {
    private final Owner owner = Owner.fresh();
    private final Waymark waymark = owner.waymark();
    private final List<Received> received = new CopyOnWriteArrayList<>();
    private final AtomicInteger status = new AtomicInteger(204);
    private final Receiver receiver = new Receiver(message -> {
        int answer = status.get();
        received.add(message);
        return answer;
    });

    @AfterEach
    void stop() {
        waymark.sql(Database.MAPPING).update("DELETE FROM webhook WHERE workspace = ?", owner.workspace());
        receiver.close();
    }

    @Test
    void everyKindOfEventArrivesSignedAndASlowReceiverDelaysNoOther() throws Exception {
        CountDownLatch released = new CountDownLatch(1);
        try (Receiver hanging = new Receiver(message -> {
            Uninterruptibles.awaitUninterruptibly(released);
            return 204;
        })) {
            String slow = subscribe(hanging, "'clicks', 'link.created'").getString("id");
            String secret = subscribe(
                            receiver,
                            "'link.created', 'link.changed', 'link.deleted', 'link.taken-down', 'clicks', 'campaign.first-clicks'")
                    .getString("secret");
            String code = owner.link("'campaign': 'sms', 'externalId': 'c-17'");
            owner.click(code);
            owner.click(code);
            await().until(() -> clicks("clicks", "id").size() == 2
                    && !clicks("campaign.first-clicks", "id").isEmpty());
            owner.call("PATCH", "links/localhost/" + code, "{'title': 'New'}");
            waymark.as(User.ADMIN)
                    .body(Map.of("reason", "Phishing"))
                    .post("/api/v1/abuse/links/localhost/" + code + "/disable")
                    .then()
                    .statusCode(200);
            owner.call("DELETE", "links/localhost/" + code, "");

            await().untilAsserted(() -> assertThat(
                            received.stream().map(Received::type).filter(type -> type.startsWith("link.")))
                    .containsExactly("link.created", "link.changed", "link.taken-down", "link.deleted"));
            assertThat(owner.get("webhooks/" + slow + "/deliveries").getList("deliveries.delivered"))
                    .doesNotContain(true);
            assertThat(clicks("campaign.first-clicks", "externalId")).containsExactly("c-17");
            assertThat(clicks("clicks", "id"))
                    .isEqualTo(owner.get("stats/clicks").getList("clicks.id"));
            for (Received message : received) {
                new Webhook(secret).verify(message.body(), message.headers());
            }
            assertThat(owner.ask("webhooks").asString()).doesNotContain(secret);
        } finally {
            released.countDown();
        }
    }

    @Test
    void aReceiverThatWasDownForADayGetsTheSameMessagesAndNoWipedDestination() {
        status.set(503);
        String id = subscribe(receiver, "'clicks', 'link.created'").getString("id");
        String code = owner.link("");
        owner.click(code);
        await().until(() -> received.stream().map(Received::type).distinct().count() == 2);
        waymark.sql(Database.MAPPING)
                .update("UPDATE webhook SET failing_since = now() - interval '1 day' WHERE id = ?::uuid", id);
        await().until(() -> waymark.sql(Database.MAPPING)
                        .number(
                                "SELECT count(*) FROM webhook WHERE id = ?::uuid AND next_attempt_at > now() + interval '5 min'",
                                id)
                == 1);
        Set<String> refused = received.stream().map(Received::id).collect(Collectors.toSet());
        owner.click(code);
        owner.awaitListed("", 2);
        owner.call("DELETE", "links/localhost/" + code, "");
        received.clear();
        status.set(200);

        assertThat(owner.post(200, "webhooks/" + id + "/test", "").getBoolean("delivered"))
                .isTrue();

        await().until(() -> received.size() == 4);
        assertThat(refused).hasSize(2);
        assertThat(received).extracting(Received::id).containsAll(refused).doesNotHaveDuplicates();
        assertThat(received).noneMatch(message -> message.body().contains("private-page"));
        assertThat(clicks("clicks", "id")).isEqualTo(owner.get("stats/clicks").getList("clicks.id"));
        assertThat(owner.get("webhooks/" + id + "/deliveries").getList("deliveries.status"))
                .contains(200, 503);
    }

    @Test
    void itIsRotatedReplayedToldOfAGapAndEndedByA410() throws Exception {
        String code = owner.link("");
        owner.click(code);
        String before = owner.awaitListed("", 1).getString("clicks[0].id");
        JsonPath made = subscribe(receiver, "'clicks'");
        String path = "webhooks/" + made.getString("id");
        String secret = owner.post(200, path + "/rotate", "").getString("secret");
        // As the retention notes it when it drops a batch.
        waymark.sql(Database.ANALYTICS)
                .update(
                        "UPDATE listing_extent SET dropped = newest - 3600000000 WHERE workspace = ?",
                        owner.workspace());

        owner.post(200, path + "/replay", "{'from': '2020-01-01T00:00:00Z'}");

        await().until(() -> received.stream().anyMatch(message -> message.type().equals("gap"))
                && Iterables.getLast(received).body().contains(before));
        Received last = Iterables.getLast(received);
        new Webhook(secret).verify(last.body(), last.headers());
        new Webhook(made.getString("secret")).verify(last.body(), last.headers());
        assertThatThrownBy(() -> new Webhook(secret).verify(last.body() + " ", last.headers()))
                .isInstanceOf(WebhookVerificationException.class);
        assertThat(Stream.of("cursor=1-0", "cursor=")
                        .map(query -> owner.get("stats/clicks?" + query).getBoolean("gap")))
                .containsExactly(true, false);
        status.set(410);
        owner.click(code);
        await().until(() -> !owner.get(path).getBoolean("enabled"));
        assertThat(received).filteredOn(message -> message.type().equals("gap")).hasSize(1);
        assertThat(owner.get("audit").<String>getList("events.action"))
                .contains("webhook.created", "webhook.rotated", "webhook.replayed", "webhook.disabled");
        Owner.fresh().ask(path).then().statusCode(404);

        String quiet = "webhooks/" + subscribe(receiver, "'link.deleted'").getString("id");
        owner.call("PATCH", quiet, "{'enabled': false}").then().statusCode(200);
        owner.call("PATCH", quiet, "{'url': '" + receiver.url() + "'}").then().statusCode(200);
        assertThat(owner.get("audit").<String>getList("events.action"))
                .startsWith("webhook.changed", "webhook.disabled", "webhook.created");
    }

    @Test
    void badInputIsNamedAndALeaversWebhooksEnd() {
        assertThat(Stream.of(
                                "'url': 'ftp://localhost/', 'events': ['clicks']",
                                "'url': '" + receiver.url().replace("//", "//a:b@") + "', 'events': ['clicks']",
                                "'url': '" + receiver.url() + "', 'events': ['click']")
                        .map(fields ->
                                owner.post(422, "webhooks", "{" + fields + "}").getString("field")))
                .containsExactly("url", "url", "events");
        IntStream.range(0, 10).forEach(i -> subscribe(receiver, "'link.deleted'"));
        owner.post(409, "webhooks", "{'url': '" + receiver.url() + "', 'events': ['clicks']}");

        new Owner(waymark, User.ADMIN)
                .call("PATCH", "accounts/" + owner.user().subject(), "{'active': false}")
                .then()
                .statusCode(200);

        assertThat(waymark.sql(Database.MAPPING)
                        .number("SELECT count(*) FROM webhook WHERE workspace = ?", owner.workspace()))
                .isZero();
    }

    private JsonPath subscribe(Receiver to, String events) {
        return owner.post(201, "webhooks", "{'url': '" + to.url() + "', 'events': [" + events + "]}");
    }

    private List<String> clicks(String type, String field) {
        return received.stream()
                .filter(message -> message.type().equals(type))
                .flatMap(message -> message.json().at("/data/clicks").findValuesAsText(field).stream())
                .toList();
    }
}
