package io.waymark.analytics.recount;

import io.quarkus.runtime.StartupEvent;
import io.waymark.analytics.classify.Classifier;
import io.waymark.analytics.classify.Visit;
import io.waymark.analytics.database.DataErrors;
import io.waymark.analytics.database.Epoch;
import io.waymark.analytics.raw.RawBatch;
import io.waymark.analytics.raw.RawBatches;
import io.waymark.analytics.rollup.Changes;
import io.waymark.worker.JobQueue;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jboss.logging.Logger;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * Works through a recount in short transactions, which any replica may take and ingest may run between.
 *
 * <p>The first pass moves each click whose class has changed from its old rollup rows to its new ones, and stores the
 * new class with it: so totals are right at every moment, and a second run finds nothing to move. Visitors and first
 * and last clicks can't be subtracted, so that pass drops them where a person turned out to be a machine, and a second
 * pass builds them again.
 */
@Singleton
final class Recounter {
    private static final Logger LOG = Logger.getLogger(Recounter.class);
    private static final Duration IDLE = Duration.ofSeconds(5);

    static final String TASK = "recount";

    private final Jdbi jdbi;
    private final Classifier classifier;

    Recounter(Jdbi jdbi, Classifier classifier) {
        this.jdbi = jdbi;
        this.classifier = classifier;
    }

    void start(@Observes StartupEvent start, JobQueue queue) {
        queue.serve(
                TASK,
                IDLE,
                () -> jdbi.withHandle(handle -> handle.select("SELECT id FROM recount WHERE state = 'running'")
                        .mapTo(UUID.class)
                        .list()),
                this::step);
    }

    private void step(UUID id) {
        try {
            jdbi.useTransaction(transaction -> transaction
                    .select("SELECT * FROM recount WHERE id = ? AND state = 'running' FOR UPDATE", id)
                    .map((row, context) -> Job.of(row))
                    .findOne()
                    .ifPresent(job -> advance(transaction, job)));
        } catch (RuntimeException failure) {
            if (!DataErrors.isRefusal(failure) && !(failure instanceof UncheckedIOException)) {
                throw failure;
            }
            LOG.error("A recount failed", failure);
            jdbi.useHandle(handle -> handle.execute("UPDATE recount SET state = 'failed' WHERE id = ?", id));
        }
    }

    private void advance(Handle transaction, Job job) {
        RawBatches.lockForRewriting(transaction);
        RawBatches.Page page = RawBatches.after(transaction, job.after(), job.passTo(), Changes.LINKS_A_TRANSACTION);
        Changes changes = new Changes();
        long read = job.clicksRead();
        long changed = job.clicksChanged();
        for (RawBatch batch : page.batches()) {
            List<Visit> visits = batch.unpack();
            if (job.repairing()) {
                visits.stream().filter(job::covers).forEach(changes::observe);
            } else {
                read += visits.stream().filter(job::covers).count();
                changed += reclassify(transaction, job, batch, visits, changes);
            }
        }
        changes.write(transaction);

        boolean startRepair = page.last() && !job.repairing() && changed > 0;
        RawBatches.Position next = startRepair ? RawBatches.Position.before(Epoch.startOfDay(job.from())) : page.end();
        transaction.execute(
                """
                UPDATE recount SET state = ?, repairing = ?, after_at = ?, after_id = ?, clicks_read = ?, clicks_changed = ?
                WHERE id = ?
                """,
                page.last() && !startRepair ? "done" : "running",
                job.repairing() || startRepair,
                next.at(),
                next.id(),
                read,
                changed,
                job.id());
    }

    private int reclassify(Handle transaction, Job job, RawBatch batch, List<Visit> stored, Changes changes) {
        UnaryOperator<Visit> rules = classifier.reclassifier();
        List<Visit> visits = new ArrayList<>();
        int changed = 0;
        for (Visit was : stored) {
            Visit now = job.covers(was) ? rules.apply(was) : was;
            visits.add(now);
            if (!now.cell().equals(was.cell())) {
                changes.retract(was, batch.weight());
                changes.add(now, batch.weight());
                changed++;
            }
        }
        if (changed > 0) {
            RawBatches.replaceVisits(transaction, batch.id(), visits);
        }
        return changed;
    }
}
