package io.waymark.create.link.publishing.cdn;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;

/** Counts what became of one target's purges. */
final class PurgeMetrics {
    final Counter purged;
    final Counter overflowed;
    final Counter late;
    final Counter failed;

    private final MeterRegistry metrics;
    private final String target;

    PurgeMetrics(MeterRegistry metrics, String target) {
        this.metrics = metrics;
        this.target = target;
        purged = urls("purged");
        overflowed = urls("queue_full");
        late = urls("too_late");
        failed = urls("failed");
    }

    void refused(int status) {
        metrics.counter("waymark.cdn.refusals", "target", target, "status", String.valueOf(status))
                .increment();
    }

    private Counter urls(String result) {
        return metrics.counter("waymark.cdn.purges", "target", target, "result", result);
    }
}
