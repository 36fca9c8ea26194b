package io.waymark.platform.admission;

import java.util.HashMap;
import java.util.Map;

/**
 * A bounded amount that owners share. An owner gets more only while it holds less than is still free, so a few greedy
 * owners together leave some for a newcomer: of 8, the first gets 4, the second 2 and the third 1.
 */
public final class FairLimit {
    private final long share;
    private final Map<String, Long> held = new HashMap<>();
    private long free;

    /** @param share the most that one owner may hold */
    public FairLimit(long capacity, long share) {
        this.free = capacity;
        this.share = share;
    }

    public synchronized boolean tryAcquire(String owner, long amount) {
        long holds = heldBy(owner);
        if (holds + amount > share || holds >= free || amount > free) {
            return false;
        }
        held.put(owner, holds + amount);
        free -= amount;
        return true;
    }

    public synchronized void release(String owner, long amount) {
        held.computeIfPresent(owner, (same, holds) -> holds == amount ? null : holds - amount);
        free += amount;
    }

    synchronized long heldBy(String owner) {
        return held.getOrDefault(owner, 0L);
    }
}
