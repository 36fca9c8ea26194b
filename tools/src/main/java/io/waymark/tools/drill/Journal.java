package io.waymark.tools.drill;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** All that a drill was told and saw. Times are milliseconds on one monotonic clock. */
final class Journal {
    static final long NEVER = Long.MAX_VALUE;

    /** The status of a request that was sent and not answered. */
    static final int UNANSWERED = 0;

    /** A link whose creation was acknowledged. */
    record Link(String code, String url, long acknowledgedAt) {}

    /**
     * The one change that a link may get.
     *
     * @param newUrl null for a withdrawal
     * @param acknowledgedAt {@link #NEVER} if it may or may not have happened
     */
    record Change(@Nullable String newUrl, long acknowledgedAt) {}

    record Visit(Link link, String replica, long began, long ended, int status, String location) {}

    /** From just before the parts were struck until they answered again. */
    record Fault(List<String> parts, Strike strike, long began, long ended) {}

    enum Strike {
        STOP,
        FREEZE,
        KILL,
        WRONG_CLOCK,
        FLOOD,
        DELETED_TOPIC,
        FULL_SPOOL;

        boolean losesClicks() {
            return this == DELETED_TOPIC || this == FULL_SPOOL;
        }
    }

    final List<Link> links = Collections.synchronizedList(new ArrayList<>());
    final Map<Link, Change> changes = new ConcurrentHashMap<>();
    final Queue<Visit> visits = new ConcurrentLinkedQueue<>();
    final List<Fault> faults = new ArrayList<>();
    /** The calls that went wrong during a flood, in words. */
    final Queue<String> floodFailures = new ConcurrentLinkedQueue<>();

    static long now() {
        return System.nanoTime() / 1_000_000;
    }

    static Instant instant(long time) {
        return Instant.now().minusMillis(now() - time);
    }

    boolean hadFlood() {
        return faults.stream().anyMatch(fault -> fault.strike() == Strike.FLOOD);
    }

    List<Fault> faultsThatLoseClicks() {
        return faults.stream().filter(fault -> fault.strike().losesClicks()).toList();
    }
}
