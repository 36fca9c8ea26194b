package io.waymark.platform.admission;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Bounds the requests that run at once, and those that wait to. A slot that comes free goes to the waiting owner with the
 * fewest running, and among equals in rotation. Waiting holds no thread.
 */
public final class FairQueue {
    private static final int OWNERS_WITH_FULL_QUEUES = 10;

    private final FairLimit slots;
    private final FairLimit tickets;
    private final Duration longestWait;
    private final Map<String, Set<Ticket>> waiting = new LinkedHashMap<>();

    /**
     * @param share the most slots that one owner holds
     * @param queue how many more of an owner's requests may be in progress
     */
    public FairQueue(int slots, int share, int queue, Duration longestWait) {
        this.slots = new FairLimit(slots, share);
        this.tickets = new FairLimit((long) OWNERS_WITH_FULL_QUEUES * (share + queue), share + queue);
        this.longestWait = longestWait;
    }

    /** Empty if the owner has too many requests in progress. */
    public Optional<Ticket> enter(String owner) {
        return tickets.tryAcquire(owner, 1) ? Optional.of(new Ticket(owner)) : Optional.empty();
    }

    private void grantFreeSlots() {
        while (!waiting.isEmpty()) {
            String owner = Collections.min(waiting.keySet(), Comparator.comparingLong(slots::heldBy));
            if (!slots.tryAcquire(owner, 1)) {
                return;
            }
            Set<Ticket> queue = requireNonNull(waiting.remove(owner));
            Ticket next = queue.iterator().next();
            queue.remove(next);
            if (!queue.isEmpty()) {
                waiting.put(owner, queue);
            }
            next.hasSlot = true;
            next.turn.complete(true);
        }
    }

    /** One request in progress. Close it when the request is over, whether or not it got a slot. */
    public final class Ticket implements AutoCloseable {
        private final String owner;
        private final CompletableFuture<Boolean> turn = new CompletableFuture<>();
        private boolean hasSlot;
        private boolean closed;

        private Ticket(String owner) {
            this.owner = owner;
        }

        /** Completes with whether the request got a slot in time. What depends on it must not block. */
        public CompletableFuture<Boolean> awaitSlot() {
            synchronized (FairQueue.this) {
                if (!closed) {
                    waiting.computeIfAbsent(owner, same -> new LinkedHashSet<>())
                            .add(this);
                    grantFreeSlots();
                }
            }
            return turn.completeOnTimeout(false, longestWait.toMillis(), TimeUnit.MILLISECONDS);
        }

        @Override
        public void close() {
            synchronized (FairQueue.this) {
                if (closed) {
                    return;
                }
                closed = true;
                tickets.release(owner, 1);
                waiting.computeIfPresent(owner, (same, queue) -> queue.remove(this) && queue.isEmpty() ? null : queue);
                if (hasSlot) {
                    slots.release(owner, 1);
                    grantFreeSlots();
                }
            }
        }
    }
}
