package io.waymark.tools.drill;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.StackException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** Links with a password or a click limit, visited all through the faults by people, guessers and previews. */
final class GuardedLinks {
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final String PASSWORD = "drill";
    private static final String PERSON = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
    private static final int NEWEST = 5;

    /** {@code limit} is 0 for none. */
    private record Guarded(String code, String url, int limit, boolean locked, AtomicInteger opened) {}

    private final Fleet fleet;
    private final List<Guarded> links = new CopyOnWriteArrayList<>();
    private final Set<String> leaks = ConcurrentHashMap.newKeySet();

    GuardedLinks(Fleet fleet) {
        this.fleet = fleet;
    }

    void create(Random random) {
        // The first has a limit, so that even the shortest drill reaches one.
        int limit = Math.max(random.nextInt(4) * random.nextInt(4), links.isEmpty() ? 1 : 0);
        boolean locked = limit == 0 || random.nextInt(3) == 0;
        String url = Caller.newDestination();
        Map<String, Object> fields = new HashMap<>(Map.of("url", url));
        fields.putAll(limit == 0 ? Map.of() : Map.of("maxClicks", limit));
        fields.putAll(locked ? Map.of("password", PASSWORD) : Map.of());
        try {
            JsonNode made = Caller.answer(fleet.admin()
                    .json(fleet.any(Service.CREATE, random), "POST", "/api/v1/links", fields)
                    .timeout(PATIENCE));
            links.add(new Guarded(made.required("code").asText(), url, limit, locked, new AtomicInteger()));
        } catch (StackException notAcknowledged) {
            // As during a fault.
        }
    }

    void visit(Random random) {
        if (links.isEmpty()) {
            return;
        }
        Guarded link = links.get(links.size() - 1 - random.nextInt(Math.min(NEWEST, links.size())));
        ServiceProcess replica = fleet.any(Service.REDIRECT, random);
        // Wrong passwords are rare, or the limit on guesses would keep the right one out too.
        int kind = random.nextInt(100);
        if (kind == 0) {
            ask(link, replica, "POST", "", PERSON, "password=guess", !link.locked);
        } else if (kind < 15) {
            ask(link, replica, "GET", "+", PERSON, "", false);
        } else if (kind < 30) {
            ask(link, replica, "GET", "", "Slackbot-LinkExpanding 1.0", "", false);
        } else if (kind < 60) {
            ask(link, replica, "GET", "", PERSON, "", !link.locked && link.limit > 1);
        } else {
            ask(link, replica, "POST", "", PERSON, "password=" + PASSWORD, true);
        }
    }

    /** Opens every link behind the drill's back. */
    void sabotage() throws SQLException {
        try (Connection mapping = fleet.connectTo(Database.MAPPING);
                Statement statement = mapping.createStatement()) {
            statement.execute("UPDATE link SET behaviour = NULL, version = version + 1 WHERE behaviour IS NOT NULL");
        }
    }

    /** Uses up what is left of each limit, and tries for one more. */
    void visitAll() {
        for (Guarded link : links) {
            ServiceProcess replica = fleet.of(Service.REDIRECT).get(0);
            for (int i = link.opened.get(); i <= link.limit; i++) {
                ask(
                        link,
                        replica,
                        link.locked || link.limit == 1 ? "POST" : "GET",
                        "",
                        PERSON,
                        "password=" + PASSWORD,
                        true);
            }
            ask(link, replica, "GET", "+", PERSON, "", false);
        }
    }

    String summary() {
        return "%d guarded links, opened %d times"
                .formatted(
                        links.size(),
                        links.stream().mapToInt(link -> link.opened.get()).sum());
    }

    List<String> overTheirLimit() {
        if (links.stream().noneMatch(link -> link.limit > 0 && link.opened.get() >= link.limit)) {
            return List.of("No link reached its limit, so nothing was shown");
        }
        return links.stream()
                .filter(link -> link.limit > 0 && link.opened.get() > link.limit)
                .map(link -> link.code + " was opened " + link.opened + " times, with a limit of " + link.limit)
                .toList();
    }

    List<String> leaked() {
        return List.copyOf(leaks);
    }

    private void ask(
            Guarded link,
            ServiceProcess replica,
            String method,
            String mark,
            String userAgent,
            String body,
            boolean mayOpen) {
        String answer = Traffic.exchange(
                        replica,
                        method + " /" + link.code + mark,
                        "User-Agent: " + userAgent + "\r\n",
                        method.equals("POST") ? body : "")
                .orElse("");
        if (answer.contains(link.url) && mayOpen) {
            link.opened.incrementAndGet();
        } else if (answer.contains(link.url)) {
            leaks.add(link.code + " gave its destination to " + method + " /" + link.code + mark + " " + body);
        }
    }
}
