package io.waymark.create.transfer;

import com.google.common.collect.Maps;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.contract.administration.TransfersApi.RefusedLink;
import io.waymark.contract.internal.ClickDataApi;
import io.waymark.contract.internal.ClickDataApi.Move;
import io.waymark.contract.internal.ClickDataApi.MovedLink;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.input.Page;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.core.policy.Plan;
import io.waymark.create.domain.ShortDomains;
import io.waymark.create.link.Actor;
import io.waymark.create.link.Change;
import io.waymark.create.link.LinkChanges;
import io.waymark.create.link.Links;
import io.waymark.create.link.listing.LinkQuery;
import io.waymark.create.storage.Cursor;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.PagedJobs;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Moves a page of links, as one of the {@link PagedJobs}, and then has analytics move their stats. The page commits with
 * the list that analytics is owed.
 */
@Singleton
final class TransferWorker {
    static final String TASK = "transfers";
    static final int STEP = 1_000;
    private static final PagedJobs.Kind KIND = new PagedJobs.Kind(
            "transfer",
            TASK,
            "old-transfers",
            Duration.ofSeconds(2),
            "SELECT DISTINCT ON (asked_by) id FROM transfer WHERE state = 'running' ORDER BY asked_by, created_at LIMIT 1000");
    private static final String ADVANCE = """
            UPDATE transfer SET steps = steps + 1, moved = moved + $3, refused = refused + $4, refusals = $5, unreported = $6,
                next_page = $7
            WHERE id = $1 AND steps = $2 AND state = 'running'""";

    private final Database database;
    private final Transfers transfers;
    private final Links links;
    private final LinkChanges changes;
    private final ShortDomains domains;
    private final ClickDataApi analytics;
    private final boolean hasStats;

    TransferWorker(
            Database database,
            Transfers transfers,
            Links links,
            LinkChanges changes,
            ShortDomains domains,
            ClickDataApi analytics,
            Plan plan) {
        this.database = database;
        this.transfers = transfers;
        this.links = links;
        this.changes = changes;
        this.domains = domains;
        this.analytics = analytics;
        this.hasStats = plan.recordsClicks();
    }

    void start(@Observes StartupEvent start, PagedJobs jobs) {
        jobs.serve(KIND, this::step);
    }

    private void step(UUID id) {
        TransferRow job = resultOf(database.readEntities(() -> TransferRow.<TransferRow>findById(id)));
        if (!job.state.equals("running")) {
            return;
        }
        if (job.unreported != null) {
            report(job, List.of(TransferRow.decode(job.unreported, MovedLink[].class)));
        } else if (job.nextPage == null) {
            end(job, "done", null);
        } else {
            try {
                transfers.requireAllowed(job);
            } catch (ProblemException refusal) {
                end(job, "failed", refusal.problem().detail());
                return;
            }
            moveNextPage(job);
        }
    }

    private void moveNextPage(TransferRow job) {
        List<RefusedLink> refused = new ArrayList<>();
        Page<Link> page = job.links == null
                ? resultOf(database.read(client -> new LinkQuery(job.source)
                        .after(Cursor.decode(job.nextPage))
                        .page(client, STEP)))
                : new Page<>(
                        named(
                                job.source,
                                job.links.lines().map(LinkName::fromString).toList(),
                                refused),
                        null);
        Map<String, Boolean> usable = new HashMap<>();
        List<LinkName> movable = new ArrayList<>();
        for (Link link : page.items()) {
            if (usable.computeIfAbsent(link.domain(), domain -> resultOf(domains.admits(job.target, domain)))) {
                movable.add(link.name());
            } else {
                refused.add(new RefusedLink(
                        link.domain(),
                        link.code(),
                        job.target + " can't use " + link.domain()
                                + ". An operator can move the domain, or open it to that workspace."));
            }
        }
        resultOf(changes.apply(
                movable,
                new Actor(job.askedBy, null, job.links != null),
                link -> link.workspace().equals(job.source)
                        ? link.toBuilder().workspace(job.target).build()
                        : link,
                (tx, changed) -> advance(tx, job, changed, refused, page.nextCursor())));
    }

    private List<Link> named(String source, List<LinkName> names, List<RefusedLink> refused) {
        Map<LinkName, Link> own = Maps.filterValues(
                resultOf(links.find(names)), link -> link.workspace().equals(source));
        names.stream()
                .filter(name -> !own.containsKey(name))
                .forEach(name ->
                        refused.add(new RefusedLink(name.domain(), name.code(), source + " has no such link.")));
        return List.copyOf(own.values());
    }

    private Uni<?> advance(
            SqlClient tx, TransferRow job, List<Change> changed, List<RefusedLink> refused, @Nullable String nextPage) {
        List<MovedLink> moved = changed.stream()
                .filter(Change::moves)
                .map(Change::after)
                .map(link -> new MovedLink(link.domain(), link.code(), link.version()))
                .toList();
        List<RefusedLink> kept = Stream.concat(job.refusalList().stream(), refused.stream())
                .limit(TransferRow.MOST_REFUSALS_KEPT)
                .toList();
        return PagedJobs.advance(
                tx,
                ADVANCE,
                Tuple.of(
                                job.id,
                                job.steps,
                                moved.size(),
                                refused.size(),
                                TransferRow.encode(kept),
                                moved.isEmpty() || !hasStats ? null : TransferRow.encode(moved))
                        .addString(nextPage));
    }

    private void report(TransferRow job, List<MovedLink> moved) {
        try {
            if (resultOf(analytics.move(new Move(job.source, job.target, moved)))
                    .done()) {
                update(job, "unreported = null, detail = ?3", null);
            }
        } catch (RuntimeException unanswered) {
            update(job, "detail = ?3", "It waits for the analytics service, which moves the stats.");
            throw unanswered;
        }
    }

    private void end(TransferRow job, String state, @Nullable String detail) {
        update(job, "state = '" + state + "', finishedAt = current_instant, detail = ?3", detail);
    }

    private void update(TransferRow job, String assignments, @Nullable String detail) {
        resultOf(database.writeEntities(
                () -> TransferRow.update(assignments + " where id = ?1 and steps = ?2", job.id, job.steps, detail)));
    }

    private static <T> T resultOf(Uni<T> result) {
        return result.await().indefinitely();
    }
}
