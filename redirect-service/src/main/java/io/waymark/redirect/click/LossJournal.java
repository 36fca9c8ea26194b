package io.waymark.redirect.click;

import com.google.common.util.concurrent.RateLimiter;
import io.waymark.core.click.ClickBatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Dates the {@link Losses}, and keeps them across restarts until Kafka has their report. A loss reaches back to the time
 * up to which every click was delivered. A process that was killed, or whose backlog is gone, can't have counted what it
 * lost, so the next one reports that from its {@link Checkpoint}.
 */
final class LossJournal {
    private static final Logger LOG = Logger.getLogger(LossJournal.class);
    private static final long SAVE_INTERVAL_MILLIS = 1_000;

    /** Checkpoints are not synced, so after a power cut the one on disk can be this old. */
    private static final Duration WRITE_BACK = Duration.ofMinutes(1);

    private final Path file;
    private final Losses losses;
    private final Backlog backlog;
    private final ClickClock clock;
    private final RateLimiter warnings = RateLimiter.create(1.0 / 3600);
    private long deliveredUntil;
    private @Nullable Loss unreported;
    private volatile long savedAtUptime;

    LossJournal(Path file, Losses losses, Backlog backlog, ClickClock clock) {
        this.file = file;
        this.losses = losses;
        this.backlog = backlog;
        this.clock = clock;
    }

    /** Call before the backlog changes. */
    synchronized void open() {
        try {
            if (Files.exists(file)) {
                resume(Checkpoint.read(file));
            }
        } catch (IOException unreadable) {
            LOG.warnf("Whether the last process lost clicks can't be told, so a gap is reported: %s", unreadable);
            unreported = new Loss(1, deliveredUntil(), Loss.UNDATED);
        }
        save(false, true);
    }

    private void resume(Checkpoint last) {
        unreported = last.unreported();
        if (backlog.bytes() > 0) {
            deliveredUntil = last.deliveredUntil();
        }
        if (!last.stopped() || backlog.bytes() < last.backlogBytes()) {
            LOG.warnf(
                    "The last process %s, so clicks since %s may be lost",
                    last.stopped() ? "left a spool of which a part is gone" : "did not stop in order",
                    Instant.ofEpochMilli(last.deliveredUntil()));
            long end = last.writtenAt() + (last.stopped() ? 0 : WRITE_BACK.toMillis());
            unreported = new Loss(1, last.deliveredUntil(), end).plus(unreported);
        }
    }

    /** Every click made before this time has left the buffer and the backlog. */
    synchronized void delivered(long until) {
        collect();
        deliveredUntil = Math.max(deliveredUntil, until);
    }

    synchronized boolean hasDelivered(long until) {
        return unreported() == null && deliveredUntil >= until;
    }

    synchronized @Nullable Loss unreported() {
        collect();
        return unreported;
    }

    ClickBatch report(Loss loss) {
        long to = Math.min(loss.to(), clock.now());
        long from = Math.min(loss.from(), loss.to() == Loss.UNDATED ? clock.startedAt() : to);
        return ClickBatch.lossReport(loss.clicks(), from - ClickClock.SLACK_MILLIS, to);
    }

    /** Kafka has the report. What was lost meanwhile stays, with the whole range. */
    synchronized void reported(Loss loss) {
        if (unreported != null) {
            long left = unreported.clicks() - loss.clicks();
            unreported = left == 0 ? null : new Loss(left, unreported.from(), unreported.to());
        }
    }

    /** Call often, from one thread. */
    void saveIfDue() {
        if (clock.uptime() - savedAtUptime >= SAVE_INTERVAL_MILLIS) {
            save(false, false);
        }
    }

    /** Call once the buffer is empty and the backlog closed. */
    void close() {
        Loss loss = unreported();
        if (loss != null) {
            LOG.warnf("The loss of %d clicks is left in %s for the next start to report", loss.clicks(), file);
        }
        save(true, true);
    }

    private void save(boolean stopped, boolean sync) {
        savedAtUptime = clock.uptime();
        try {
            checkpoint(stopped).write(file, sync);
        } catch (IOException failure) {
            if (warnings.tryAcquire()) {
                LOG.warnf("Clicks that are lost just before a restart won't show as a gap: %s", failure);
            }
        }
    }

    private synchronized Checkpoint checkpoint(boolean stopped) {
        collect();
        return new Checkpoint(stopped, clock.now(), deliveredUntil(), backlog.bytes(), unreported);
    }

    private void collect() {
        long clicks = losses.takeUnreported();
        if (clicks > 0) {
            unreported =
                    new Loss(clicks, deliveredUntil(), clock.isSet() ? clock.now() : Loss.UNDATED).plus(unreported);
        }
    }

    private long deliveredUntil() {
        return deliveredUntil != 0 ? deliveredUntil : Math.min(clock.startedAt(), backlog.inheritedSince());
    }
}
