package io.waymark.tools.drill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.util.concurrent.RateLimiter;
import com.google.common.util.concurrent.Uninterruptibles;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.StackException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Creates, changes and visits links at a steady pace, and writes all of it in the journal. */
final class Traffic {
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    /** Far beyond the drill, so that only a wrong clock would take a link for expired. */
    private static final Duration LINK_LIFE = Duration.ofDays(14);

    private static final int BATCH_LINKS = 20;
    private static final int VISITORS = 4;

    /** Half of all visits and changes go to this many of the newest links, which keeps them cached. */
    private static final int NEWEST = 100;

    private final Fleet fleet;
    private final Journal journal;
    private final List<Thread> threads = new ArrayList<>();
    private volatile boolean stopping;

    Traffic(Fleet fleet, Journal journal) {
        this.fleet = fleet;
        this.journal = journal;
    }

    void start(Random seeds, GuardedLinks guarded, ClicksOut clicksOut) {
        repeat(seeds, 2, clicksOut::follow);
        repeat(seeds, 0.5, guarded::create);
        repeat(seeds, 8, guarded::visit);
        repeat(seeds, 8, guarded::visit);
        repeat(seeds, 5, this::create);
        repeat(seeds, 3, this::change);
        repeat(seeds, 2, random -> pick(random).ifPresent(link -> browse(link, random)));
        for (int visitor = 0; visitor < VISITORS; visitor++) {
            repeat(
                    seeds,
                    50,
                    random -> pick(random).ifPresent(link -> visit(link, fleet.any(Service.REDIRECT, random))));
        }
    }

    void stop() {
        stopping = true;
        threads.forEach(Uninterruptibles::joinUninterruptibly);
    }

    private void repeat(Random seeds, double timesASecond, Consumer<Random> step) {
        Random random = new Random(seeds.nextLong());
        RateLimiter pace = RateLimiter.create(timesASecond);
        Thread thread = new Thread(() -> {
            while (!stopping) {
                pace.acquire();
                step.accept(random);
            }
        });
        thread.setDaemon(true);
        thread.start();
        threads.add(thread);
    }

    private void create(Random random) {
        boolean send = random.nextInt(10) == 0;
        String expiresAt = Instant.now().plus(LINK_LIFE).toString();
        List<Map<String, String>> wanted = Stream.generate(() -> random.nextBoolean()
                        ? Map.of("url", Caller.newDestination())
                        : Map.of("url", Caller.newDestination(), "expiresAt", expiresAt))
                .limit(send ? BATCH_LINKS : 1)
                .toList();
        Object batch = Map.of("campaign", "drill", "links", wanted);
        attempt(
                        fleet.any(Service.CREATE, random),
                        "POST",
                        send ? "/api/v1/links/batch" : "/api/v1/links",
                        send ? batch : wanted.get(0))
                .ifPresent(answer -> {
                    for (int i = 0; i < wanted.size(); i++) {
                        JsonNode made = send ? answer.path("results").path(i).path("link") : answer;
                        if (made.has("code")) {
                            journal.links.add(new Journal.Link(
                                    made.required("code").asText(),
                                    requireNonNull(wanted.get(i).get("url")),
                                    Journal.now()));
                        }
                    }
                });
    }

    private void change(Random random) {
        Journal.Link link = pick(random).orElse(null);
        int kind = random.nextInt(4);
        String newUrl = kind == 0 ? Caller.newDestination() : null;
        if (link == null || journal.changes.putIfAbsent(link, new Journal.Change(newUrl, Journal.NEVER)) != null) {
            return;
        }
        String path = "/links/localhost/" + link.code();
        Optional<JsonNode> answer = switch (kind) {
            case 0 ->
                attempt(
                        fleet.any(Service.CREATE, random),
                        "PATCH",
                        "/api/v1" + path,
                        Collections.singletonMap("url", newUrl));
            case 1 -> attempt(fleet.any(Service.CREATE, random), "POST", "/api/v1" + path + "/disable", Map.of());
            case 2 -> attempt(fleet.any(Service.CREATE, random), "DELETE", "/api/v1" + path, Map.of());
            default ->
                attempt(
                        fleet.any(Service.ABUSE, random),
                        "POST",
                        "/api/v1/abuse" + path + "/disable",
                        Map.of("reason", "A drill"));
        };
        answer.ifPresent(acknowledged -> journal.changes.put(link, new Journal.Change(newUrl, Journal.now())));
    }

    /** What else people ask for. No promise rests on the answers, but a soak should see what they leave behind. */
    private void browse(Journal.Link link, Random random) {
        int kind = random.nextInt(40);
        String path = kind == 0
                ? "/api/v1/exports/links"
                : switch (kind % 4) {
                    case 0 -> "/api/v1/links";
                    case 1 -> "/api/v1/stats/links/localhost/" + link.code();
                    case 2 -> "/" + link.code() + "+";
                    default -> "/" + link.code() + "-mistyped";
                };
        Service service = path.startsWith("/api/") ? Service.serving(path).orElseThrow() : Service.REDIRECT;
        try {
            Http.send(fleet.admin().get(fleet.any(service, random), path).timeout(PATIENCE));
        } catch (StackException refused) {
            // As a mistyped code and a stopped replica are.
        }
    }

    /**
     * On a connection of its own: an HTTP client would repeat a GET unasked, and make two clicks of one visit. Empty if the
     * connection was refused, and an empty text if there was no answer.
     */
    static Optional<String> exchange(ServiceProcess replica, String methodAndPath, String headers, String body) {
        try (Socket socket = new Socket()) {
            socket.connect(new InetSocketAddress(Part.HOST, replica.port()), (int) PATIENCE.toMillis());
            socket.setSoTimeout((int) PATIENCE.toMillis());
            socket.getOutputStream()
                    .write((methodAndPath + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: "
                                    + body.length() + "\r\n" + headers + "\r\n" + body)
                            .getBytes(UTF_8));
            return Optional.of(new String(socket.getInputStream().readAllBytes(), UTF_8));
        } catch (ConnectException refused) {
            return Optional.empty();
        } catch (IOException unanswered) {
            return Optional.of("");
        }
    }

    void visit(Journal.Link link, ServiceProcess replica) {
        long began = Journal.now();
        String answer = exchange(replica, "GET /" + link.code(), "", "").orElse(null);
        if (answer == null) {
            return;
        }
        String location = answer.lines()
                .filter(line -> line.startsWith("Location: "))
                .map(line -> line.substring(10))
                .findFirst()
                .orElse("");
        int status = answer.isEmpty() ? Journal.UNANSWERED : Integer.parseInt(answer, 9, 12, 10);
        journal.visits.add(new Journal.Visit(link, replica.name(), began, Journal.now(), status, location));
    }

    private Optional<JsonNode> attempt(ServiceProcess replica, String method, String path, Object body) {
        try {
            return Optional.of(Caller.answer(
                    fleet.admin().json(replica, method, path, body).timeout(PATIENCE)));
        } catch (StackException notAcknowledged) {
            return Optional.empty();
        }
    }

    private Optional<Journal.Link> pick(Random random) {
        int count = journal.links.size();
        return count == 0
                ? Optional.empty()
                : Optional.of(journal.links.get(
                        count - 1 - random.nextInt(random.nextBoolean() ? count : Math.min(count, NEWEST))));
    }
}
