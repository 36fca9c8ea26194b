package io.waymark.tools.drill;

import com.google.common.util.concurrent.Uninterruptibles;
import io.waymark.core.policy.Policy;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Causes each kind of fault, repairs it, and writes it in the journal. */
record Faults(Fleet fleet, Journal journal) {
    /** Longer than the revocation deadline, so that withdrawals fall due during a fault. */
    static final Duration LENGTH = Duration.ofMillis(Promises.DEADLINE_MILLIS + 1_000);

    /** Past the links' expiry and grace, and past the retention of raw clicks. */
    private static final Duration CLOCK_AHEAD = Duration.ofDays(400);

    private static final String SPOOL_SIZE = "WAYMARK_CLICKS_SPOOL_SIZE";
    private static final Duration TO_FILL_A_SPOOL = Duration.ofSeconds(30);

    void interrupt(Journal.Strike strike, Part part, Consumer<Part> how) {
        during(strike, List.of(part), () -> {
            try {
                how.accept(part);
                Uninterruptibles.sleepUninterruptibly(LENGTH);
            } finally {
                part.thaw();
                part.start();
            }
        });
    }

    /**
     * A spare replica of each service joins with a wrong clock, and leaves again. For the redirect service one of the
     * usual two is restarted instead, since only those are visited.
     */
    void wrongClock(ServiceProcess redirect) {
        List<ServiceProcess> replicas = new ArrayList<>(fleet.spares());
        replicas.add(redirect);
        during(Journal.Strike.WRONG_CLOCK, replicas, () -> {
            try {
                Wait.forEach(
                        replicas,
                        replica -> replica.withClockOffset(CLOCK_AHEAD).restart());
                replicas.forEach(Faults::requireFastClock);
                Uninterruptibles.sleepUninterruptibly(LENGTH);
            } finally {
                Wait.forEach(replicas, Part::stop);
                redirect.withClockOffset(Duration.ZERO).start();
            }
        });
    }

    void flood() {
        during(Journal.Strike.FLOOD, List.of(), () -> new Flood(fleet, journal).run(LENGTH));
    }

    /** Analytics is frozen first, so that the topic holds clicks that nobody has read. */
    void deletedTopic() {
        Counting counting = new Counting(fleet);
        List<ServiceProcess> analytics = fleet.of(Service.ANALYTICS);
        during(Journal.Strike.DELETED_TOPIC, List.of(), () -> {
            // The two waits keep the loss within this fault's time.
            counting.awaitBacklog();
            try {
                analytics.forEach(Part::freeze);
                Uninterruptibles.sleepUninterruptibly(LENGTH.dividedBy(2));
                counting.deleteTopic();
                Uninterruptibles.sleepUninterruptibly(LENGTH.dividedBy(2));
            } finally {
                analytics.forEach(Part::thaw);
            }
            counting.awaitBacklog();
        });
    }

    /** The replica is restarted while Kafka is still away, so it can report its loss only if it has stored it. */
    void fullSpool(ServiceProcess replica) {
        Part kafka = fleet.storage().servers().kafka();
        during(Journal.Strike.FULL_SPOOL, List.of(replica), () -> {
            try {
                replica.with(SPOOL_SIZE, "4K").restart();
                kafka.freeze();
                if (!Wait.until(
                        TO_FILL_A_SPOOL, () -> replica.metric("waymark_clicks_lost_total", "reason=spool-full") > 0)) {
                    throw new StackException("The spool of " + replica.name() + " did not fill.");
                }
                replica.without(SPOOL_SIZE).restart();
            } finally {
                kafka.thaw();
            }
            kafka.start();
        });
    }

    private void during(Journal.Strike strike, List<? extends Part> parts, Runnable fault) {
        List<String> names = parts.stream().map(Part::name).toList();
        System.err.println((Policy.spelling(strike) + " " + String.join(", ", names)).strip());
        long began = Journal.now();
        fault.run();
        journal.faults.add(new Journal.Fault(names, strike, began, Journal.now()));
    }

    private static void requireFastClock(ServiceProcess replica) {
        double ahead = replica.metric("process_start_time_seconds") - System.currentTimeMillis() / 1000.0;
        if (ahead < CLOCK_AHEAD.minusDays(1).toSeconds()) {
            throw new StackException("faketime did not change the clock of " + replica.name() + ".");
        }
    }
}
