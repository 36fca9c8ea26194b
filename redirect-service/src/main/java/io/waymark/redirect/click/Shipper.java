package io.waymark.redirect.click;

import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.core.click.ClickBatch;
import io.waymark.core.click.ClickRecord;
import io.waymark.core.click.RefusedBatchesException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Sends the backlog and reports of losses on, on a thread of its own, and removes only what the destination has made safe. */
final class Shipper {
    private static final Logger LOG = Logger.getLogger(Shipper.class);
    private static final Duration RETRY = Duration.ofMillis(500);

    private final Backlog backlog;
    private final ClickDestination destination;
    private final Losses losses;
    private final LossJournal journal;
    private final ClickClock clock;
    private final Counter shipped;
    private final Thread thread = new Thread(this::run, "click-shipper");

    private volatile boolean isUp = true;
    private volatile boolean stopping;

    Shipper(
            Backlog backlog,
            ClickDestination destination,
            Losses losses,
            LossJournal journal,
            ClickClock clock,
            MeterRegistry metrics) {
        this.backlog = backlog;
        this.destination = destination;
        this.losses = losses;
        this.journal = journal;
        this.clock = clock;
        this.shipped = metrics.counter("waymark.clicks.shipped");
        Gauge.builder("waymark.dependency.up", () -> isUp ? 1 : 0)
                .tag("name", Ascii.toLowerCase(destination.name()))
                .register(metrics);
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    void wake() {
        LockSupport.unpark(thread);
    }

    /** Returns when the backlog is empty or the time is up. */
    void drain(Duration timeout) {
        stopping = true;
        wake();
        Uninterruptibles.joinUninterruptibly(thread, timeout);
        thread.interrupt();
        Uninterruptibles.joinUninterruptibly(thread, RETRY);
    }

    private void run() {
        try {
            while (true) {
                boolean last = stopping;
                List<Backlog.Batch> batches = backlog.read();

                while (awaitsClock(batches) || !trySend(batches)) {
                    backlog.sync();
                    Thread.sleep(RETRY.toMillis());
                }
                if (!batches.isEmpty() && clock.isSet()) {
                    journal.delivered(Math.min(
                            clock.now(),
                            ClickBatch.timeOf(clock.corrected(batches.get(0).bytes()))));
                }
                backlog.removeRead();
                if (backlog.bytes() == 0) {
                    if (!last) {
                        LockSupport.parkNanos(RETRY.toNanos());
                    } else if (journal.unreported() == null) {
                        return;
                    }
                }
            }
        } catch (InterruptedException outOfTime) {
            LOG.warnf("Stopping with %d bytes of clicks that %s doesn't have", backlog.bytes(), destination.name());
        }
    }

    /** Clicks that the machine's clock has dated wait for the database's, unless the process is about to end. */
    private boolean awaitsClock(List<Backlog.Batch> batches) {
        return !clock.isSet() && !stopping && batches.stream().anyMatch(batch -> clock.isProvisional(batch.bytes()));
    }

    /** After a failure all of them are sent again: analytics counts a batch once, by its id. */
    private boolean trySend(List<Backlog.Batch> batches) {
        Loss loss = clock.isSet() || stopping ? journal.unreported() : null;
        if (batches.isEmpty() && loss == null) {
            return true;
        }
        try {
            if (loss != null) {
                destination.handler().handle(List.of(record(journal.report(loss).encode())));
                journal.reported(loss);
            }
            send(batches);
            report(null);
            return true;
        } catch (RuntimeException failure) {
            report(Throwables.getRootCause(failure));
            return false;
        }
    }

    /**
     * Kafka refuses a record whose timestamp is ahead, and deletes one early whose timestamp is behind. The producer would
     * take it from the machine's clock. Until the clock is set, a batch of an earlier process may know better.
     */
    private ClickRecord record(byte[] batch) {
        long timestamp = clock.isSet() ? clock.now() : Math.max(clock.now(), ClickBatch.timeOf(batch));
        return ClickRecord.unsent(batch, timestamp);
    }

    private void send(List<Backlog.Batch> batches) {
        Set<Integer> refused = Set.of();
        try {
            destination
                    .handler()
                    .handle(batches.stream()
                            .map(batch -> record(clock.corrected(batch.bytes())))
                            .toList());
        } catch (RefusedBatchesException some) {
            refused = some.positions();
        }
        for (int i = 0; i < batches.size(); i++) {
            if (refused.contains(i)) {
                losses.add(Losses.Reason.REFUSED_BY_KAFKA, batches.get(i).clicks());
            } else {
                shipped.increment(batches.get(i).clicks());
            }
        }
    }

    private void report(@Nullable Throwable failure) {
        if (isUp && failure != null) {
            LOG.warnf("%s is not answering, so clicks are kept for later: %s", destination.name(), failure);
        } else if (!isUp && failure == null) {
            LOG.infof("%s is answering again", destination.name());
        }
        isUp = failure == null;
    }
}
