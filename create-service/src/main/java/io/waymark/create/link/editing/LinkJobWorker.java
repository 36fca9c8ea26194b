package io.waymark.create.link.editing;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.quarkus.runtime.StartupEvent;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.api.access.Caller;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.input.Page;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.create.link.Actor;
import io.waymark.create.link.Change;
import io.waymark.create.link.LinkChanges;
import io.waymark.create.link.listing.LinkFinder;
import io.waymark.create.storage.Cursor;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.PagedJobs;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;

/** Changes the links that match a job's filter, as one of the {@link PagedJobs}. */
@Singleton
final class LinkJobWorker {
    static final String TASK = "link-jobs";

    private static final int STEP = 500;
    private static final PagedJobs.Kind KIND = new PagedJobs.Kind(
            "link_job",
            TASK,
            "old-link-jobs",
            Duration.ofSeconds(2),
            "SELECT DISTINCT ON (workspace) id FROM link_job WHERE state = 'running' ORDER BY workspace, created_at");
    private static final String ADVANCE = """
            UPDATE link_job SET processed = processed + $3, changed = changed + $4, refused = refused + $5, detail = coalesce(detail, $6),
                next_page = $7, state = CASE WHEN $7::text IS NULL THEN 'done' ELSE state END,
                request = CASE WHEN $7 IS NOT NULL THEN request END, finished_at = CASE WHEN $7 IS NULL THEN now() END
            WHERE id = $1 AND next_page = $2 AND state = 'running'""";

    private final Database database;
    private final LinkFinder finder;
    private final BulkEditor editor;
    private final LinkChanges changes;
    private final ObjectMapper json;

    LinkJobWorker(Database database, LinkFinder finder, BulkEditor editor, LinkChanges changes, ObjectMapper json) {
        this.database = database;
        this.finder = finder;
        this.editor = editor;
        this.changes = changes;
        this.json = json;
    }

    void start(@Observes StartupEvent start, PagedJobs jobs) {
        jobs.serve(KIND, this::step);
    }

    private void step(UUID id) {
        LinkJobRow job = database.readEntities(() -> LinkJobRow.<LinkJobRow>findById(id))
                .await()
                .indefinitely();
        try {
            if (job.request != null) {
                changeNextPage(job, json.readValue(job.request, BulkChange.class));
            }
        } catch (ProblemException refusal) {
            fail(job, refusal.problem().detail());
        } catch (JsonProcessingException unreadable) {
            fail(job, "This release can't read the job.");
        }
    }

    private void changeNextPage(LinkJobRow job, BulkChange change) {
        Page<Link> page = finder.page(job.workspace, change.filter(), Cursor.decode(job.nextPage), STEP)
                .await()
                .indefinitely();
        UnaryOperator<Link> each =
                editor.of(change, new Caller(job.askedBy, job.workspace, Set.of(), Set.of(), null), page.items());
        Map<LinkName, String> refusals = new LinkedHashMap<>();
        UnaryOperator<Link> orLeft = link -> {
            try {
                refusals.remove(link.name());
                return each.apply(link);
            } catch (ProblemException refusal) {
                refusals.put(link.name(), link.name() + ": " + refusal.problem().detail());
            } catch (InvalidInputException refusal) {
                refusals.put(link.name(), link.name() + ": " + refusal.detail());
            }
            return link;
        };
        changes.apply(
                        Lists.transform(page.items(), Link::name),
                        new Actor(job.askedBy, job.workspace, false),
                        orLeft,
                        (tx, changed) -> PagedJobs.advance(
                                tx,
                                ADVANCE,
                                Tuple.of(
                                                job.id,
                                                job.nextPage,
                                                changed.size(),
                                                changed.stream()
                                                        .filter(Change::happened)
                                                        .count(),
                                                refusals.size(),
                                                Iterables.getFirst(refusals.values(), null))
                                        .addString(page.nextCursor())))
                .await()
                .indefinitely();
    }

    private void fail(LinkJobRow job, String why) {
        database.queryAndWait(
                "UPDATE link_job SET state = 'failed', detail = $2, request = NULL, finished_at = now() WHERE id = $1 AND state = 'running'",
                job.id,
                why);
    }
}
