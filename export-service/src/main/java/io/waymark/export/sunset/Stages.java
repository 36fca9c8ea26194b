package io.waymark.export.sunset;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.waymark.contract.archive.SunsetApi.StagePreview;
import io.waymark.contract.internal.SunsetStateApi;
import io.waymark.contract.internal.SunsetStateApi.SunsetChange;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.policy.Sunset;
import io.waymark.core.policy.SunsetStage;
import io.waymark.export.archive.Archives;
import io.waymark.export.job.Jobs;
import io.waymark.export.mapping.Installation;
import io.waymark.export.mapping.LinkTable;
import io.waymark.worker.JobQueue;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Moves the installation through the sunset. The create service stores the stage, since its transactions obey it. */
@Singleton
final class Stages {
    private final Installation installation;
    private final Archives archives;
    private final Checklist checklist;
    private final Jobs jobs;
    private final JobQueue queue;
    private final SunsetStateApi create;
    private final Clock clock;
    private final Preview.Facts facts;
    private final AtomicInteger overdue = new AtomicInteger();

    Stages(
            Installation installation,
            LinkTable table,
            Archives archives,
            Checklist checklist,
            Jobs jobs,
            JobQueue queue,
            SunsetStateApi create,
            Clock clock,
            MeterRegistry metrics) {
        this.installation = installation;
        this.archives = archives;
        this.checklist = checklist;
        this.jobs = jobs;
        this.queue = queue;
        this.create = create;
        this.clock = clock;
        this.facts = new Preview.Facts(
                archives::hasOneSince,
                checklist::items,
                () -> table.countNotYetRetired(clock.instant()),
                () -> jobs.anyOpen(Retirement.KIND));
        metrics.gauge("waymark_sunset_overdue", overdue);
    }

    StagePreview preview(SunsetStage target) {
        return Preview.of(installation.sunset(), target, facts);
    }

    void announce(Map<SunsetStage, Instant> dates, String actor) {
        Sunset sunset = installation.sunset();
        store(sunset, sunset.announcing(dates, clock.instant()), actor);
    }

    void moveTo(SunsetStage target, String actor) {
        List<String> obstacles = tryToMove(installation.sunset(), target, actor);
        ProblemType.CONFLICT.throwIf(!obstacles.isEmpty(), String.join(" ", obstacles));
    }

    void start(@Observes StartupEvent start, Workers workers, SunsetSettings settings) {
        workers.every("sunset", settings.checkEvery(), this::keepDates);
    }

    private void keepDates() {
        // First, so that the alert also fires when it is a failure that holds the stage back.
        overdue.set(installation.sunset().dueAt(clock.instant()).isPresent() ? 1 : 0);
        queue.tryRun("sunset", () -> {
            Sunset sunset = installation.sunset();
            Optional<SunsetStage> due = sunset.dueAt(clock.instant());
            if (due.filter(stage -> stage.isAfter(SunsetStage.READ_ONLY)).isPresent()
                    && !Preview.hasFinalArchive(sunset, facts)) {
                archives.request();
            }
            due.ifPresent(stage -> tryToMove(sunset, stage, "sunset"));
            if (sunset.stage() == SunsetStage.CLOSED
                    && jobs.newestDone(FinalStage.KIND).isEmpty()) {
                jobs.ensure(FinalStage.KIND, Map.of());
            }
        });
    }

    /** Returns the obstacles, if it couldn't. */
    private List<String> tryToMove(Sunset sunset, SunsetStage target, String actor) {
        if (target == sunset.stage()) {
            return List.of();
        }
        if (target == SunsetStage.CLOSED) {
            checklist.recheck();
        }
        List<String> obstacles = Preview.of(sunset, target, facts).obstacles();
        if (obstacles.isEmpty()) {
            store(sunset, sunset.movedTo(target, clock.instant()), actor);
        }
        return obstacles;
    }

    private void store(Sunset before, Sunset after, String actor) {
        create.replace(new SunsetChange(before, after), actor).await().indefinitely();
    }
}
