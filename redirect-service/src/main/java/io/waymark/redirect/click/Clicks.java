package io.waymark.redirect.click;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.RateLimiter;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import io.waymark.core.click.NotFoundPath;
import io.waymark.core.policy.Plan;
import io.waymark.platform.SiteSettings;
import io.waymark.redirect.lookup.DatabaseClock;
import io.waymark.redirect.lookup.Lookups;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import org.jboss.logging.Logger;
import org.jctools.queues.MpscArrayQueue;

/**
 * Takes clicks from the event loops, which only ever append to a bounded buffer. One thread turns the buffer into
 * batches for the backlog, and the {@link Shipper} sends those on: the same path whether Kafka is up or not.
 */
@Singleton
public final class Clicks {
    private static final Logger LOG = Logger.getLogger(Clicks.class);
    private static final int BUFFERED_CLICKS = 1 << 16;

    /** Under Kafka's default limit for a record. */
    private static final int MOST_BATCH_BYTES = 900_000;

    private final MpscArrayQueue<Click> buffer = new MpscArrayQueue<>(BUFFERED_CLICKS);
    private final Thread flusher = new Thread(this::flushUntilStopped, "click-flusher");
    private final ClickSettings settings;
    private final boolean recording;
    private final int sampling;
    private final ClickClock clock;
    private final Losses losses;
    private final Counter recorded;
    private final Backlog backlog;
    private final LossJournal journal;
    private final Shipper shipper;
    private final NotFoundPaths notFound;
    private final RateLimiter notFoundBatches = RateLimiter.create(0.5);
    private volatile boolean stopping;

    Clicks(
            ClickSettings settings,
            Plan plan,
            SiteSettings siteSettings,
            Lookups lookups,
            ClickDestination destination,
            NotFoundPaths notFound,
            MeterRegistry metrics) {
        this.notFound = notFound;
        this.settings = settings;
        this.recording = plan.recordsClicks();
        this.sampling = plan.policy().clickSampling();
        DatabaseClock database = lookups.clock();
        this.clock = new ClickClock(database::now, database::isSet, () -> System.nanoTime() / 1_000_000);
        this.losses = new Losses(metrics);
        this.recorded = metrics.counter("waymark.clicks.recorded");
        this.backlog =
                plan.spoolsClicks() ? openSpool(siteSettings.dataDir().resolve("spool")) : new MemoryBacklog(losses);
        this.journal = new LossJournal(siteSettings.dataDir().resolve("clicks.checkpoint"), losses, backlog, clock);
        this.shipper = new Shipper(backlog, destination, losses, journal, clock, metrics);
        metrics.gauge("waymark.spool.bytes", backlog, Backlog::bytes);
        Gauge.builder("waymark.spool.limit.bytes", () -> settings.spoolSize().asLongValue())
                .register(metrics);
    }

    /** A disk that is full or read-only must not keep links from redirecting. */
    private Backlog openSpool(Path folder) {
        try {
            return new Spool(folder, settings.spoolSize().asLongValue(), losses);
        } catch (IOException failure) {
            LOG.errorf("The click spool can't be opened, so until a restart clicks wait in memory only: %s", failure);
            return new MemoryBacklog(losses);
        }
    }

    public void start() {
        if (recording) {
            journal.open();
            flusher.start();
            shipper.start();
        }
    }

    /** Whether the click in hand is to be recorded. Asking first saves building one that isn't. */
    public boolean wantsNext() {
        return recording && (sampling == 1 || ThreadLocalRandom.current().nextInt(sampling) == 0);
    }

    /** Never blocks. */
    public void record(Click click) {
        if (!buffer.offer(click)) {
            losses.add(Losses.Reason.BUFFER_FULL, 1);
        }
    }

    /** Whether the destination has every click so far, and the report of every loss, within the time given. */
    public boolean areDeliveredWithin(Duration patience) {
        long asked = clock.now();
        Stopwatch waited = Stopwatch.createStarted();
        while (recording && !journal.hasDelivered(asked)) {
            if (waited.elapsed().compareTo(patience) > 0) {
                return false;
            }
            Uninterruptibles.sleepUninterruptibly(settings.flushInterval());
        }
        return true;
    }

    /** Call after the last answer. */
    public void stop() {
        stopping = true;
        LockSupport.unpark(flusher);
        Uninterruptibles.joinUninterruptibly(flusher, settings.drainTimeout());
        shipper.drain(settings.drainTimeout());
        backlog.close();
        // A flusher that hangs may hold clicks, which the next start must take for lost.
        if (recording && !flusher.isAlive()) {
            journal.close();
        }
    }

    private void flushUntilStopped() {
        // Half the interval leaves the other half for writing.
        long pause = settings.flushInterval().toNanos() / 2;
        long previousRound = 0;
        for (boolean last = false; !last; ) {
            LockSupport.parkNanos(pause);
            last = stopping;
            long round = clock.uptime();
            if (clock.isSet() && backlog.bytes() == 0) {
                journal.delivered(clock.startedAt() + previousRound);
            }
            for (int left = buffer.size(); left > 0; left -= ClickBatch.MOST_CLICKS) {
                List<Click> clicks = new ArrayList<>();
                for (int i = Math.min(left, ClickBatch.MOST_CLICKS); i > 0; i--) {
                    clicks.add(buffer.remove());
                }
                recorded.increment(clicks.size());
                flush(clicks, previousRound);
                shipper.wake();
            }
            flushNotFound();
            previousRound = round;
            journal.saveIfDue();
        }
    }

    /** They are not worth any of the room that clicks need in an outage. */
    private void flushNotFound() {
        if (clock.isSet() && backlog.bytes() < MOST_BATCH_BYTES && notFoundBatches.tryAcquire()) {
            List<NotFoundPath> paths = notFound.drain();
            if (!paths.isEmpty()) {
                backlog.add(new Backlog.Batch(
                        ClickBatch.ofNotFound(clock.now(), paths).encode(), 0));
                shipper.wake();
            }
        }
    }

    private void flush(List<Click> clicks, long since) {
        byte[] batch = clock.batch(clicks, sampling, since).encode();
        if (batch.length > MOST_BATCH_BYTES) {
            flush(clicks.subList(0, clicks.size() / 2), since);
            flush(clicks.subList(clicks.size() / 2, clicks.size()), since);
        } else {
            backlog.add(new Backlog.Batch(batch, clicks.size()));
        }
    }
}
