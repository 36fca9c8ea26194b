package io.waymark.tools.drill;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import io.waymark.stack.webhook.Receiver;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Follows the clicks with a cursor and with a webhook all through the faults. The receiver refuses one message in five. */
final class ClicksOut implements AutoCloseable {
    private static final Duration LIMIT = Duration.ofSeconds(90);

    private final Fleet fleet;
    private final Map<String, String> listedCodes = new ConcurrentHashMap<>();
    private final Set<String> repeated = ConcurrentHashMap.newKeySet();
    private final Set<String> delivered = ConcurrentHashMap.newKeySet();
    private final AtomicInteger messages = new AtomicInteger();
    private final Receiver receiver = new Receiver(this::receive);
    private final String webhook;
    private String cursor = "now";

    ClicksOut(Fleet fleet) {
        this.fleet = fleet;
        this.webhook = Caller.answer(fleet.admin()
                        .json(
                                fleet.of(Service.CREATE).get(0),
                                "POST",
                                "/api/v1/webhooks",
                                Map.of("url", receiver.url(), "events", List.of("clicks"))))
                .required("id")
                .asText();
        readPage(fleet.of(Service.ANALYTICS).get(0), LIMIT);
    }

    void follow(Random random) {
        try {
            readPage(fleet.any(Service.ANALYTICS, random), Duration.ofSeconds(2));
        } catch (StackException notAnswered) {
            // As during a fault.
        }
    }

    /** Call once every click is counted. {@code counted} is what the other checks hold against the visits. */
    List<String> breaches(Map<String, Long> counted, boolean sabotage) {
        boolean settled = Wait.until(LIMIT, () -> {
            readPage(fleet.of(Service.ANALYTICS).get(0), LIMIT);
            return differences(counted).isEmpty();
        });
        if (sabotage) {
            delivered.remove(delivered.iterator().next());
        }
        System.out.printf("%d clicks listed, %d delivered to a webhook%n", listedCodes.size(), delivered.size());
        return settled && !sabotage ? List.of() : differences(counted);
    }

    private List<String> differences(Map<String, Long> counted) {
        Multiset<String> listed = HashMultiset.create(listedCodes.values());
        return Streams.concat(
                        repeated.stream().map(id -> id + " was listed twice"),
                        Sets.difference(listedCodes.keySet(), delivered).stream()
                                .map(id -> id + " was listed and not delivered"),
                        Sets.difference(delivered, listedCodes.keySet()).stream()
                                .map(id -> id + " was delivered and not listed"),
                        counted.entrySet().stream()
                                .filter(link -> listed.count(link.getKey()) != link.getValue())
                                .map(link -> "%s has %d clicks, and %d are listed"
                                        .formatted(link.getKey(), link.getValue(), listed.count(link.getKey()))))
                .toList();
    }

    private synchronized void readPage(ServiceProcess analytics, Duration patience) {
        JsonNode page = Caller.answer(fleet.admin()
                .get(analytics, "/api/v1/stats/clicks?limit=1000&cursor=" + cursor)
                .timeout(patience));
        for (JsonNode click : page.required("clicks")) {
            if (listedCodes.put(
                            click.required("id").asText(),
                            click.required("code").asText())
                    != null) {
                repeated.add(click.required("id").asText());
            }
        }
        cursor = page.required("nextCursor").asText();
    }

    private int receive(Receiver.Received message) {
        if (messages.incrementAndGet() % 5 == 0) {
            return 503;
        }
        delivered.addAll(message.json().findValuesAsText("id"));
        return 204;
    }

    @Override
    public void close() {
        Http.send(fleet.admin()
                .get(fleet.of(Service.CREATE).get(0), "/api/v1/webhooks/" + webhook)
                .DELETE());
        receiver.close();
    }
}
