package io.waymark.cli.drill;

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

    /** A request that got no answer may have been counted, and one answered just before a hard kill may not. */
    List<String> clicksCountOnce(Map<String, Long> counted) {
        Map<String, Long> least = tally(visit -> visit.status() == 302 && !justBeforeKill(visit));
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

    private Map<String, Long> tally(Predicate<Journal.Visit> which) {
        return journal.visits.stream()
                .filter(which)
                .collect(Collectors.groupingBy(visit -> visit.link().code(), Collectors.counting()));
    }

    private boolean inOutage(String part, Journal.Visit visit) {
        return journal.faults.stream()
                .anyMatch(fault -> fault.part().equals(part)
                        && visit.ended() >= fault.began()
                        && visit.began() <= fault.ended() + RECONNECT_MILLIS);
    }

    /** The signal lands a moment after the fault began, so the second after that is included. */
    private boolean justBeforeKill(Journal.Visit visit) {
        return journal.faults.stream()
                .anyMatch(fault -> fault.strike() == Journal.Strike.KILL
                        && fault.part().equals(visit.replica())
                        && visit.ended() >= fault.began() - FLUSH_MILLIS
                        && visit.began() <= fault.began() + 1_000);
    }

    private static long age(Journal.Visit visit) {
        return visit.began() - visit.link().acknowledgedAt();
    }
}
