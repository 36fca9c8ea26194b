package io.waymark.export.download;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.api.access.Caller;
import io.waymark.api.problem.ProblemType;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;

/** Bounds the downloads in progress, each of which holds a thread and a database connection. */
@Singleton
public final class Downloads {
    private static final int AT_ONCE = 8;
    private static final int AT_ONCE_FOR_A_WORKSPACE = 3;

    private final Multiset<String> running = HashMultiset.create();
    private final Counter refused;

    Downloads(MeterRegistry metrics) {
        this.refused = metrics.counter("waymark_downloads_refused");
    }

    /** Gives a download's place back. Doing so again does nothing. */
    public interface Place extends AutoCloseable {
        @Override
        void close();
    }

    /** Ends the request with 429 if there is no place. */
    public synchronized Place admit(Caller caller) {
        if (running.size() >= AT_ONCE || running.count(caller.workspace()) >= AT_ONCE_FOR_A_WORKSPACE) {
            refused.increment();
            throw ProblemType.RATE_LIMITED
                    .with("Too many downloads are running: " + AT_ONCE_FOR_A_WORKSPACE + " for a workspace and "
                            + AT_ONCE + " in all are the limits.")
                    .retryAfter(Duration.ofSeconds(10));
        }
        running.add(caller.workspace());
        AtomicBoolean held = new AtomicBoolean(true);
        return () -> {
            if (held.getAndSet(false)) {
                leave(caller.workspace());
            }
        };
    }

    private synchronized void leave(String workspace) {
        running.remove(workspace);
    }

    public static Response.ResponseBuilder attachment(Object body, String mediaType, String fileName) {
        return Response.ok(body, mediaType)
                .header("Content-Disposition", "attachment; filename=\"" + fileName + "\"")
                .header("Cache-Control", "no-store")
                .header("X-Content-Type-Options", "nosniff");
    }
}
