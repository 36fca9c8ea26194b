package io.waymark.tools.drill;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Holds a drill's journal against the promises. Each check returns its breaches, in words. */
record Promises(Journal journal) {
    static final long DEADLINE_MILLIS = 5_000;

    private static final long NOT_FOUND_MILLIS = 2_000;
    private static final long FLUSH_MILLIS = 100;

    /** The database counts as down until a replica has had time to connect again. */
    private static final long RECONNECT_MILLIS = 2_000;

    /** {@code stored} has the code of every row in the table. */
    List<String> linksAreKept(Set<String> stored) {
        List<String> breaches = new ArrayList<>();
        Set<String> issued = new HashSet<>();
        for (Journal.Link link : journal.links) {
            if (!issued.add(link.code())) {
                breaches.add(link.code() + " was issued twice");
            }
            if (!stored.contains(link.code())) {
                breaches.add(link.code() + " was acknowledged and is gone");
            }
        }
        for (Journal.Visit visit : journal.visits) {
            Journal.Change change = journal.changes.get(visit.link());
            if (visit.status() == 410 && (change == null || change.newUrl() != null)) {
                breaches.add(visit.link().code() + " got 410, and nobody had withdrawn it");
            }
        }
        for (Journal.Visit visit : redirects()) {
            Journal.Change change = journal.changes.get(visit.link());
            if (!visit.location().equals(visit.link().url())
                    && (change == null || !visit.location().equals(change.newUrl()))) {
                breaches.add(visit.link().code() + " led to " + visit.location());
            }
        }
        return breaches;
    }

    List<String> noLinkIsNotFound() {
        return journal.visits.stream()
                .filter(visit -> visit.status() == 404 && age(visit) > NOT_FOUND_MILLIS)
                .map(visit -> visit.link().code() + " got 404 from " + visit.replica() + " at the age of " + age(visit)
                        + " ms")
                .toList();
    }

    List<String> withdrawalsAreOnTime() {
        List<String> breaches = new ArrayList<>();
        for (Journal.Visit visit : redirects()) {
            Journal.Change change = journal.changes.get(visit.link());
            boolean late = change != null && visit.began() - DEADLINE_MILLIS > change.acknowledgedAt();
            if (late && visit.location().equals(visit.link().url()) && !inOutage("postgres", visit)) {
                breaches.add(visit.link().code() + " still redirected at " + visit.replica() + ", past its deadline");
            }
        }
        return breaches;
    }

    /**
     * A request that got no answer may have been counted. One that was answered just before a hard kill may not, nor may
     * one during a fault that loses clicks.
     */
    List<String> clicksCountOnce(Map<String, Long> counted) {
        Map<String, Long> least = dueDespite(journal.faultsThatLoseClicks());
        Map<String, Long> most = tally(visit -> visit.status() == 302 || visit.status() == Journal.UNANSWERED);
        List<String> breaches = new ArrayList<>();
        for (Journal.Link link : journal.links) {
            long count = counted.getOrDefault(link.code(), 0L);
            long atLeast = least.getOrDefault(link.code(), 0L);
            long atMost = most.getOrDefault(link.code(), 0L);
            if (count < atLeast || count > atMost) {
                breaches.add(link.code() + " has " + count + " clicks counted, not " + atLeast
                        + (atMost > atLeast ? " to " + atMost : ""));
            }
        }
        return breaches;
    }

    /** {@code reported} has those of the faults that lose clicks whose range the stats call incomplete. */
    List<String> lossesAreReported(Map<String, Long> counted, List<Journal.Fault> reported) {
        Map<String, Long> least = dueDespite(reported);
        List<String> breaches = new ArrayList<>();
        for (Journal.Link link : journal.links) {
            long lost = least.getOrDefault(link.code(), 0L) - counted.getOrDefault(link.code(), 0L);
            if (lost > 0) {
                breaches.add(link.code() + " lost " + lost + " clicks outside any incomplete range");
            }
        }
        return breaches;
    }

    /** Visits that failed although PostgreSQL and their replica were up. A starved machine has some, so it is no check. */
    long unexplainedFailures() {
        return journal.visits.stream()
                .filter(visit -> visit.status() == Journal.UNANSWERED || visit.status() >= 500)
                .filter(visit -> !inOutage("postgres", visit) && !inOutage(visit.replica(), visit))
                .count();
    }

    List<Journal.Visit> redirects() {
        return journal.visits.stream().filter(visit -> visit.status() == 302).toList();
    }

    /** Each link's clicks that must have been counted, whatever these faults lost. */
    private Map<String, Long> dueDespite(List<Journal.Fault> faults) {
        return tally(visit -> visit.status() == 302
                && !justBeforeKill(visit)
                && faults.stream().noneMatch(fault -> mayLose(fault, visit)));
    }

    /** A deleted topic loses any replica's clicks, and a full spool only its own. */
    private static boolean mayLose(Journal.Fault fault, Journal.Visit visit) {
        return (fault.strike() == Journal.Strike.DELETED_TOPIC || fault.parts().contains(visit.replica()))
                && visit.ended() >= fault.began() - FLUSH_MILLIS
                && visit.began() <= fault.ended();
    }

    private Map<String, Long> tally(Predicate<Journal.Visit> which) {
        return journal.visits.stream()
                .filter(which)
                .collect(Collectors.groupingBy(visit -> visit.link().code(), Collectors.counting()));
    }

    private boolean inOutage(String part, Journal.Visit visit) {
        return journal.faults.stream()
                .anyMatch(fault -> fault.parts().contains(part)
                        && visit.ended() >= fault.began()
                        && visit.began() <= fault.ended() + RECONNECT_MILLIS);
    }

    /** The signal lands a moment after the fault began, so the second after that is included. */
    private boolean justBeforeKill(Journal.Visit visit) {
        return journal.faults.stream()
                .anyMatch(fault -> fault.strike() == Journal.Strike.KILL
                        && fault.parts().contains(visit.replica())
                        && visit.ended() >= fault.began() - FLUSH_MILLIS
                        && visit.began() <= fault.began() + 1_000);
    }

    private static long age(Journal.Visit visit) {
        return visit.began() - visit.link().acknowledgedAt();
    }
}
