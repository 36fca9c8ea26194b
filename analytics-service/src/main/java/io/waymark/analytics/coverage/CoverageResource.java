package io.waymark.analytics.coverage;

import io.waymark.analytics.parameter.TimeRange;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestQuery;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Tells the sunset whether "no click in this range" can be believed. */
@Path("/internal/v1/coverage")
@Requires(Permission.INTERNAL)
public class CoverageResource {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    public record Coverage(boolean complete, Instant recordedSince, List<Gap> gaps) {}

    private final Jdbi jdbi;
    private final PolicyHistory history;
    private final TopicWatch topic;
    private final Clock clock;

    CoverageResource(Jdbi jdbi, PolicyHistory history, TopicWatch topic, Clock clock) {
        this.jdbi = jdbi;
        this.history = history;
        this.topic = topic;
        this.clock = clock;
    }

    @GET
    @Operation(hidden = true)
    public Coverage coverage(@RestQuery @Nullable String from, @RestQuery @Nullable String to) {
        TimeRange range = TimeRange.required(from, to);
        long start = range.from().toEpochMilli();
        long end = range.to().toEpochMilli();
        List<Gap> gaps = new ArrayList<>(history.gaps(start, end));
        if (end > clock.millis()) {
            gaps.add(Gap.of(Gap.Reason.FUTURE, Math.max(start, clock.millis()), end));
        }
        // Before the stored gaps are read, since the backlog may report one.
        if (!topic.drainsWithin(PATIENCE)) {
            gaps.add(Gap.of(Gap.Reason.BEHIND, start, end));
        }
        jdbi.useHandle(handle -> {
            gaps.addAll(Gaps.within(handle, start, end));
            // A recount redoes its links' last clicks, whichever range is asked about.
            handle.select(
                            "SELECT from_at, to_at FROM recount WHERE state = 'running' OR (state = 'failed' AND clicks_changed > 0)")
                    .map((row, context) -> Gap.of(Gap.Reason.RECOUNTING, row.getLong(1), row.getLong(2)))
                    .forEach(gaps::add);
        });
        return new Coverage(gaps.isEmpty(), history.recordedSince(), gaps);
    }
}
