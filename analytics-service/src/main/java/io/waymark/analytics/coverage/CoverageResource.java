package io.waymark.analytics.coverage;

import com.google.common.collect.Lists;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.waymark.analytics.parameter.TimeRange;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.CoverageApi;
import io.waymark.contract.internal.CoverageApi.Coverage;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

@Requires(Permission.INTERNAL)
public class CoverageResource implements CoverageApi {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Jdbi jdbi;
    private final PolicyHistory history;
    private final ClickBacklog backlog;
    private final Clock clock;

    CoverageResource(Jdbi jdbi, PolicyHistory history, ClickBacklog backlog, Clock clock) {
        this.jdbi = jdbi;
        this.history = history;
        this.backlog = backlog;
        this.clock = clock;
    }

    @Blocking
    @Override
    public Uni<Coverage> coverage(@Nullable String from, @Nullable String to) {
        TimeRange range = TimeRange.required(from, to);
        long start = range.from().toEpochMilli();
        long end = range.to().toEpochMilli();
        List<Gap> gaps = new ArrayList<>(history.gaps(start, end));
        if (end > clock.millis()) {
            gaps.add(Gap.of(Gap.Reason.FUTURE, Math.max(start, clock.millis()), end));
        }
        // Before the stored gaps are read, since the backlog may report one.
        if (!backlog.drainsWithin(PATIENCE)) {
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
        return Uni.createFrom()
                .item(new Coverage(gaps.isEmpty(), history.recordedSince(), Lists.transform(gaps, Gap::view)));
    }
}
