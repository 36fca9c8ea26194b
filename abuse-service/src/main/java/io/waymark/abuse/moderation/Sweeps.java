package io.waymark.abuse.moderation;

import com.google.common.base.Stopwatch;
import io.quarkus.runtime.StartupEvent;
import io.waymark.abuse.audit.AuditLog;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.link.Position;
import io.waymark.abuse.link.Rulings;
import io.waymark.abuse.report.Cases;
import io.waymark.contract.abuse.ModerationApi.Sweep;
import io.waymark.contract.internal.RulingsApi.Suspension;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.worker.JobQueue;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** Carries out sweeps a page at a time. Their progress is stored, so that any replica can finish one after a crash. */
@Singleton
final class Sweeps {
    private static final String TASK = "sweeps";
    private static final Duration ANSWER_WITHIN = Duration.ofSeconds(3);
    private static final int HOST_PAGE = 5_000;
    private static final int WORKSPACE_PAGE = 1_500;

    private final Jdbi database;
    private final Links links;
    private final Rulings rulings;
    private final SweepRulings sweepRulings;
    private final Cases cases;
    private final AuditLog audit;
    private final JobQueue queue;

    Sweeps(
            Jdbi database,
            Links links,
            Rulings rulings,
            SweepRulings sweepRulings,
            Cases cases,
            AuditLog audit,
            JobQueue queue) {
        this.database = database;
        this.links = links;
        this.rulings = rulings;
        this.sweepRulings = sweepRulings;
        this.cases = cases;
        this.audit = audit;
        this.queue = queue;
    }

    void start(@Observes StartupEvent start) {
        queue.serve(
                TASK,
                Duration.ofSeconds(5),
                () -> database.withHandle(sql -> sql.select("SELECT id FROM sweep WHERE NOT done ORDER BY id")
                        .mapTo(Long.class)
                        .list()),
                this::advance);
    }

    /** Works on it for a moment, which finishes a small one. It ends any earlier sweep of the same host or workspace. */
    Sweep begin(Sweep asked) {
        String workspace = asked.workspace();
        // Suspending first leaves no moment in which a new link could slip behind the sweep.
        if (workspace != null) {
            rulings.suspend(new Suspension(workspace, asked.disables()), asked.reason(), asked.actor());
        }
        Sweep sweep = database.inTransaction(sql -> {
            sql.execute(
                    "UPDATE sweep SET done = true WHERE NOT done AND (host = ? OR workspace = ?)",
                    asked.host(),
                    workspace);
            audit.add(asked.actor(), asked.action() + "-all", asked.subject(), asked.reason());
            return sql.select(
                            "INSERT INTO sweep (action, host, workspace, reason, include_listed, actor) VALUES (?, ?, ?, ?, ?, ?) RETURNING *",
                            asked.action(),
                            asked.host(),
                            workspace,
                            asked.reason(),
                            asked.includeListed(),
                            asked.actor())
                    .map(ConstructorMapper.of(Sweep.class))
                    .one();
        });
        Stopwatch working = Stopwatch.createStarted();
        try {
            while (!sweep.done() && working.elapsed().compareTo(ANSWER_WITHIN) < 0) {
                sweep = advance(sweep.id());
            }
        } catch (ProblemException unanswered) {
            // The sweep is stored and will be carried out, which an error would deny.
        }
        queue.wake(TASK);
        return sweep;
    }

    List<Sweep> latest() {
        return database.withHandle(sql -> sql.select("SELECT * FROM sweep ORDER BY id DESC LIMIT 100")
                .map(ConstructorMapper.of(Sweep.class))
                .list());
    }

    private Sweep advance(long id) {
        return database.inTransaction(sql -> {
            Sweep sweep = sql.select("SELECT * FROM sweep WHERE id = ? FOR UPDATE", id)
                    .map(ConstructorMapper.of(Sweep.class))
                    .one();
            if (sweep.done()) {
                return sweep;
            }
            Position from = sql.select("SELECT * FROM sweep WHERE id = ?", id)
                    .map(ConstructorMapper.of(Position.class))
                    .one();
            Links.Page next =
                    links.after(from, sweep.workspace(), sweep.workspace() == null ? HOST_PAGE : WORKSPACE_PAGE);
            List<Link> page = next.links();
            List<LinkName> changed = sweepRulings.apply(sweep, page);
            cases.close(changed);
            Position to = next.end();
            return sql.select(
                            """
                            UPDATE sweep SET after_domain = ?, after_folded = ?, after_slot = ?, checked = checked + ?, changed = changed + ?, done = ?
                            WHERE id = ? RETURNING *
                            """,
                            to.afterDomain(),
                            to.afterFolded(),
                            to.afterSlot(),
                            page.size(),
                            changed.size(),
                            page.isEmpty(),
                            id)
                    .map(ConstructorMapper.of(Sweep.class))
                    .one();
        });
    }
}
