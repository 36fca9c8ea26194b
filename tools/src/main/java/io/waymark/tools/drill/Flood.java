package io.waymark.tools.drill;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.util.concurrent.Uninterruptibles;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;

/** One workspace floods every replica with searches, stats, exports, imports and batches, beside a {@link Neighbour}. */
final class Flood {
    private static final int CLIENTS_A_ROUTE = 8;
    private static final int STALLED_A_ROUTE = 4;
    private static final int STALLED_BYTES = 30 << 20;
    private static final int LINKS_AN_UPLOAD = 200;
    private static final int MOST_ROUNDS = 20;
    private static final Duration PAUSE = Duration.ofMillis(200);
    private static final Duration RECOVERY = Duration.ofMinutes(1);

    private final Fleet fleet;
    private final Journal journal;
    private final Neighbour neighbour;
    private final Caller flooder;
    private final Multiset<Integer> statuses = ConcurrentHashMultiset.create();
    private final List<Thread> clients = new ArrayList<>();
    private volatile boolean stopping;

    Flood(Fleet fleet, Journal journal) {
        this.fleet = fleet;
        this.journal = journal;
        this.neighbour = new Neighbour(fleet);
        this.flooder = fleet.flooder();
    }

    /** It lasts at least this long, and until the neighbour has called everything on each replica. */
    void run(Duration length) {
        // So that what the last fault left behind is not blamed on the flood.
        replicas()
                .forEach(replica -> Wait.until(
                        RECOVERY, () -> neighbour.callsEverything(replica).isEmpty()));
        List<String> codes = flooder.shorten(
                fleet.of(Service.CREATE).get(0), 3 * MOST_ROUNDS * replicas().size());
        List<List<String>> codesByReplica = Lists.partition(codes, 3 * MOST_ROUNDS);
        long until = Journal.now() + length.toMillis();
        try {
            replicas().forEach(this::flood);
            Wait.forEach(replicas(), replica -> {
                Iterator<List<String>> rounds =
                        Lists.partition(codesByReplica.get(replica), 3).iterator();
                do {
                    Uninterruptibles.sleepUninterruptibly(length.dividedBy(MOST_ROUNDS));
                    journal.floodFailures.addAll(neighbour.callsEverything(replica));
                    journal.floodFailures.addAll(neighbour.withdraws(flooder, rounds.next(), replica));
                } while (Journal.now() < until && rounds.hasNext());
            });
        } finally {
            stopping = true;
            clients.forEach(Uninterruptibles::joinUninterruptibly);
        }
        System.err.println("  the flooder made " + statuses.size() + " calls, of which " + statuses.count(429)
                + " got 429 and " + statuses.count(Journal.UNANSWERED) + " no answer");
    }

    private void flood(int replica) {
        ServiceProcess create = fleet.of(Service.CREATE).get(replica);
        for (int i = 0; i < STALLED_A_ROUTE; i++) {
            start(() -> stall(create, "/api/v1/imports", "text/csv", "code,url\n"));
            start(() -> stall(create, "/api/v1/links/batch", "application/json", "{\"links\": ["));
        }
        List<Supplier<HttpRequest.Builder>> routes = List.of(
                () -> flooder.get(create, "/api/v1/links?q=drill&limit=1000"),
                () -> flooder.get(fleet.of(Service.ANALYTICS).get(replica), "/api/v1/stats/workspace?interval=hour"),
                () -> flooder.get(fleet.of(Service.EXPORT).get(replica), "/api/v1/exports/links"),
                () -> flooder.importOf(create, LINKS_AN_UPLOAD),
                () -> flooder.batch(create, LINKS_AN_UPLOAD));
        for (int i = 0; i < CLIENTS_A_ROUTE; i++) {
            routes.forEach(route -> start(() -> repeat(route)));
        }
    }

    private void start(Runnable client) {
        Thread thread = new Thread(client);
        thread.setDaemon(true);
        thread.start();
        clients.add(thread);
    }

    private void repeat(Supplier<HttpRequest.Builder> route) {
        while (!stopping) {
            try {
                HttpResponse<Void> answer = Http.exchange(route.get(), HttpResponse.BodyHandlers.discarding());
                int status = answer.statusCode();
                statuses.add(status);
                boolean toldToWait = status == 429
                        && answer.headers().firstValue("Retry-After").isPresent();
                if (status / 100 != 2 && !toldToWait) {
                    journal.floodFailures.add(
                            "the flooder: " + answer.uri() + " answered " + status + ", not 429 with Retry-After");
                }
            } catch (StackException unanswered) {
                // An upload that is refused early may be cut off before its answer is read.
                statuses.add(Journal.UNANSWERED);
            }
            Uninterruptibles.sleepUninterruptibly(PAUSE);
        }
    }

    /** Announces a large upload, sends its first bytes, and keeps the connection open. */
    private void stall(ServiceProcess replica, String path, String type, String start) {
        try (Socket socket = new Socket(Part.HOST, replica.port())) {
            String head = String.join(
                    "\r\n",
                    "POST " + path + " HTTP/1.1",
                    "Host: " + replica.address(),
                    "Authorization: Bearer " + flooder.token(),
                    "Content-Type: " + type,
                    "Content-Length: " + STALLED_BYTES);
            socket.getOutputStream().write((head + "\r\n\r\n" + start).getBytes(UTF_8));
            while (!stopping) {
                Uninterruptibles.sleepUninterruptibly(PAUSE);
            }
        } catch (IOException refused) {
            statuses.add(Journal.UNANSWERED);
        }
    }

    private List<Integer> replicas() {
        return fleet.isSplit() ? List.of(0, 1) : List.of(0);
    }
}
