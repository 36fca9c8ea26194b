package io.waymark.server.seam;

import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.waymark.abuse.scan.ClickWatch;
import io.waymark.analytics.ingest.RecordCounter;
import io.waymark.core.click.ClickHandler;
import io.waymark.core.click.ClickRecord;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/** Takes batches from the spool to the consumers of the clicks topic. A batch leaves the spool once it is counted. */
@Singleton
final class DirectClicks implements ClickHandler {
    /** A busy link's clicks share rollup rows, so after a small load more are left to gather for the next transaction. */
    private static final Duration GATHERING = Duration.ofMillis(400);

    private static final int SMALL_BYTES = 1 << 20;
    private static final int MOST_UNWATCHED = 16;

    private final RecordCounter counter;
    private final ClickWatch watch;
    private final Workers workers;
    private final Counter dropped;

    /** A scan may wait for Web Risk, and counting must not wait for the scan. */
    private final BlockingQueue<List<ClickRecord>> unwatched = new ArrayBlockingQueue<>(MOST_UNWATCHED);

    DirectClicks(RecordCounter counter, ClickWatch watch, Workers workers, MeterRegistry metrics) {
        this.counter = counter;
        this.watch = watch;
        this.workers = workers;
        this.dropped = metrics.counter("waymark.abuse.dropped", "reason", "behind");
    }

    void start(@Observes StartupEvent start) {
        workers.drain("clicks", GATHERING, this::watchOldest);
    }

    @Override
    public void handle(List<ClickRecord> records) {
        counter.handle(records);
        if (!unwatched.offer(records)) {
            dropped.increment(records.size());
        }
        if (!workers.stopping()
                && records.stream().mapToInt(record -> record.batch().length).sum() < SMALL_BYTES) {
            Uninterruptibles.sleepUninterruptibly(GATHERING);
        }
    }

    private boolean watchOldest() {
        List<ClickRecord> oldest = unwatched.peek();
        if (oldest == null) {
            return false;
        }
        watch.handle(oldest);
        unwatched.remove();
        return true;
    }
}
