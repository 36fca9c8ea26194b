package io.waymark.cli.drill;

import com.google.common.util.concurrent.Uninterruptibles;
import io.waymark.core.policy.Policy;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** One seeded run: faults in turn under traffic, then a last visit to every link, then the checks. */
final class Drill {
    /** Longer than the revocation deadline, so that withdrawals fall due during a fault. */
    private static final Duration FAULT = Duration.ofMillis(Promises.DEADLINE_MILLIS + 1_000);

    private static final Duration CALM = Duration.ofSeconds(2);
    private static final Duration COUNTING = Duration.ofMinutes(2);

    private record Step(Part part, Journal.Strike strike) {}

    private final Fleet fleet;
    private final Random random;
    private final Journal journal = new Journal();
    private final Promises promises = new Promises(journal);

    Drill(Fleet fleet, long seed) {
        this.fleet = fleet;
        this.random = new Random(seed);
    }

    /** Each promise, with its breaches. */
    Map<String, List<String>> run(Soak soak, int faults, boolean sabotage) throws SQLException {
        Traffic traffic = new Traffic(fleet, journal);
        traffic.start(random);
        if (!Wait.until(COUNTING, () -> journal.changes.size() >= 10)) {
            throw new StackException("No links could be made, even before the first fault.");
        }
        List<String> grown = soak.length().isZero() ? List.of() : soak.run();
        plan(faults).forEach(this::strike);
        traffic.stop();
        if (sabotage) {
            Sabotage.commit(fleet, journal);
        }
        Uninterruptibles.sleepUninterruptibly(FAULT);
        fleet.of(Service.REDIRECT).forEach(replica -> journal.links.forEach(link -> traffic.visit(link, replica)));
        Map<String, Long> counted = settledCounts();
        System.out.printf(
                "%d links, %d changes, %d visits, %d redirects, %d clicks counted, %d failed with no outage to blame%n",
                journal.links.size(),
                journal.changes.size(),
                journal.visits.size(),
                promises.redirects().size(),
                sum(counted),
                promises.unexplainedFailures());

        Map<String, List<String>> breaches = new LinkedHashMap<>();
        breaches.put("No link is lost or leads elsewhere", promises.linksAreKept(fleet.storedCodes()));
        breaches.put("No link gets 404 once it is two seconds old", promises.noLinkIsNotFound());
        breaches.put("No withdrawn link redirects past its deadline", promises.withdrawalsAreOnTime());
        breaches.put("Each click is counted once", promises.clicksCountOnce(counted));
        if (soak.isJudged() && !sabotage) {
            breaches.put("Memory, threads and files stay flat", grown);
        }
        return breaches;
    }

    /** Every way of striking every part, in the seed's order, and round again if more are asked for. */
    private List<Step> plan(int faults) {
        List<Step> steps = new ArrayList<>();
        while (steps.size() < faults) {
            List<Step> round = new ArrayList<>();
            fleet.targets(random)
                    .forEach(part ->
                            Stream.of(Journal.Strike.values()).forEach(strike -> round.add(new Step(part, strike))));
            Collections.shuffle(round, random);
            steps.addAll(round);
        }
        return steps.subList(0, faults);
    }

    private void strike(Step step) {
        System.err.println(Policy.spelling(step.strike()) + " " + step.part().name());
        long began = Journal.now();
        try {
            switch (step.strike()) {
                case STOP -> step.part().stop();
                case FREEZE -> step.part().freeze();
                case KILL -> step.part().kill();
            }
            Uninterruptibles.sleepUninterruptibly(FAULT);
        } finally {
            step.part().thaw();
            step.part().start();
        }
        journal.faults.add(new Journal.Fault(step.part().name(), step.strike(), began, Journal.now()));
        Uninterruptibles.sleepUninterruptibly(CALM);
    }

    /** The counts once the spools are empty and analytics has read the whole topic, or once the time is up. */
    private Map<String, Long> settledCounts() {
        if (!Wait.until(
                COUNTING,
                () -> fleet.of(Service.REDIRECT).stream()
                                .allMatch(replica -> replica.metric("waymark_spool_bytes") == 0)
                        && fleet.analyticsHasCaughtUp())) {
            System.err.println("Clicks were still on their way after " + COUNTING.toMinutes() + " minutes.");
        }
        return fleet.countedClicks(journal.links);
    }

    private static long sum(Map<String, Long> counted) {
        return counted.values().stream().mapToLong(Long::longValue).sum();
    }
}
