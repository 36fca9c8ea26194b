package io.waymark.tools.drill;

import com.google.common.util.concurrent.Uninterruptibles;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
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
import org.jspecify.annotations.Nullable;

/** One seeded run: faults in turn under traffic, then a last visit to every link, then the checks. */
final class Drill {
    private static final Duration CALM = Duration.ofSeconds(2);
    private static final Duration FIRST_LINKS = Duration.ofMinutes(2);

    private final Fleet fleet;
    private final Random random;
    private final Journal journal = new Journal();
    private final Promises promises = new Promises(journal);

    Drill(Fleet fleet, long seed) {
        this.fleet = fleet;
        this.random = new Random(seed);
    }

    /** Each promise, with its breaches. With no number of {@code faults}, it makes one round of them. */
    Map<String, List<String>> run(Soak soak, List<Journal.Strike> kinds, @Nullable Integer faults, boolean sabotage)
            throws SQLException {
        Traffic traffic = new Traffic(fleet, journal);
        GuardedLinks guarded = new GuardedLinks(fleet);
        ClicksOut clicksOut = new ClicksOut(fleet);
        traffic.start(random, guarded, clicksOut);
        if (!Wait.until(FIRST_LINKS, () -> journal.changes.size() >= 10)) {
            throw new StackException("No links could be made, even before the first fault.");
        }
        List<String> grown = soak.length().isZero() ? List.of() : soak.run();
        for (Runnable fault : plan(kinds, faults)) {
            fault.run();
            Uninterruptibles.sleepUninterruptibly(CALM);
        }
        traffic.stop();
        if (sabotage) {
            Sabotage.commit(fleet, journal);
            guarded.sabotage();
        }
        Uninterruptibles.sleepUninterruptibly(Faults.LENGTH);
        fleet.of(Service.REDIRECT).forEach(replica -> journal.links.forEach(link -> traffic.visit(link, replica)));
        guarded.visitAll();
        // The last clicks reach a spool only with the next flush.
        Uninterruptibles.sleepUninterruptibly(CALM);
        Counting counting = new Counting(fleet);
        counting.awaitBacklog();
        if (sabotage) {
            Sabotage.forgetGaps(fleet);
        }
        Map<String, Long> counted = counting.clicksOf(journal.links);
        System.out.printf(
                "%d links, %d changes, %d visits, %d redirects, %d clicks counted, %d failed with no outage to blame%n",
                journal.links.size(),
                journal.changes.size(),
                journal.visits.size(),
                promises.redirects().size(),
                sum(counted),
                promises.unexplainedFailures());

        System.out.println(guarded.summary());
        Map<String, List<String>> breaches = new LinkedHashMap<>();
        breaches.put("No link is lost or leads elsewhere", promises.linksAreKept(fleet.storedCodes()));
        breaches.put("No link gets 404 once it is two seconds old", promises.noLinkIsNotFound());
        breaches.put("No withdrawn link redirects past its deadline", promises.withdrawalsAreOnTime());
        breaches.put("Each click is counted once", promises.clicksCountOnce(counted));
        try (clicksOut) {
            breaches.put(
                    "The listing and a webhook have each counted click, by the same id",
                    clicksOut.breaches(counted, sabotage));
        }
        breaches.put("No link opens more often than its limit", guarded.overTheirLimit());
        breaches.put("No guarded link shows its destination unasked", guarded.leaked());
        if (!journal.faultsThatLoseClicks().isEmpty()) {
            List<Journal.Fault> reported = journal.faultsThatLoseClicks().stream()
                    .filter(counting::isIncomplete)
                    .toList();
            breaches.put(
                    "Stats say incomplete wherever a click was lost", promises.lossesAreReported(counted, reported));
        }
        if (journal.hadFlood()) {
            breaches.put("A flooding workspace holds up only itself", List.copyOf(journal.floodFailures));
        }
        if (soak.isJudged() && !sabotage) {
            breaches.put("Memory, threads and files stay flat", grown);
        }
        return breaches;
    }

    /** Whole rounds, cut off at the number of faults. */
    private List<Runnable> plan(List<Journal.Strike> kinds, @Nullable Integer faults) {
        List<Runnable> steps = round(kinds);
        int wanted = faults == null ? steps.size() : faults;
        while (steps.size() < wanted) {
            steps.addAll(round(kinds));
        }
        return steps.subList(0, wanted);
    }

    /** Each kind of fault, on every part that it applies to, in the seed's order. */
    private List<Runnable> round(List<Journal.Strike> kinds) {
        Faults faults = new Faults(fleet, journal);
        List<Part> parts = fleet.targets(random);
        ServiceProcess redirect = fleet.any(Service.REDIRECT, random);
        List<Runnable> round = new ArrayList<>();
        for (Journal.Strike kind : kinds) {
            switch (kind) {
                case STOP -> parts.forEach(part -> round.add(() -> faults.interrupt(kind, part, Part::stop)));
                case FREEZE -> parts.forEach(part -> round.add(() -> faults.interrupt(kind, part, Part::freeze)));
                case KILL -> parts.forEach(part -> round.add(() -> faults.interrupt(kind, part, Part::kill)));
                case WRONG_CLOCK -> round.add(() -> faults.wrongClock(redirect));
                case FLOOD -> round.add(faults::flood);
                case DELETED_TOPIC -> round.add(faults::deletedTopic);
                case FULL_SPOOL -> round.add(() -> faults.fullSpool(redirect));
            }
        }
        Collections.shuffle(round, random);
        return round;
    }

    private static long sum(Map<String, Long> counted) {
        return counted.values().stream().mapToLong(Long::longValue).sum();
    }
}
