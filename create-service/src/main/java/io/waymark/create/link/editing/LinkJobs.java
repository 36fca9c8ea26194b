package io.waymark.create.link.editing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.access.Permission;
import io.waymark.contract.link.LinkJobsApi.LinkFilter;
import io.waymark.contract.link.LinkJobsApi.LinkJob;
import io.waymark.contract.link.LinkJobsApi.NewLinkJob;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.input.Pasted;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.Link;
import io.waymark.create.audit.Audit;
import io.waymark.create.link.Lifetimes;
import io.waymark.create.link.LinkFields;
import io.waymark.create.link.listing.LinkFinder;
import io.waymark.create.link.listing.LinkQuery;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.WorkspaceState;
import io.waymark.create.workspace.limit.CreationLimits;
import io.waymark.worker.JobQueue;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts jobs on the links that match a filter, and shows them. The {@link LinkJobWorker} does their work. Every method blocks. */
@Singleton
final class LinkJobs {
    private static final int MOST_RUNNING = 20;

    private final Database database;
    private final LinkFinder finder;
    private final BulkEditor editor;
    private final Lifetimes lifetimes;
    private final CreationLimits limits;
    private final JobQueue queue;
    private final ObjectMapper json;
    private final Clock clock;

    LinkJobs(
            Database database,
            LinkFinder finder,
            BulkEditor editor,
            Lifetimes lifetimes,
            CreationLimits limits,
            JobQueue queue,
            ObjectMapper json,
            Clock clock) {
        this.database = database;
        this.finder = finder;
        this.editor = editor;
        this.lifetimes = lifetimes;
        this.limits = limits;
        this.queue = queue;
        this.json = json;
        this.clock = clock;
    }

    LinkJob start(Caller caller, InetAddress source, NewLinkJob request) {
        // Its counts would let a key search links that it may not read.
        caller.require(Permission.READ);
        BulkChange change = checked(request);
        requireAllowed(caller, change.action());
        List<Link> newest = finder.page(caller.workspace(), change.filter(), null, 1)
                .await()
                .indefinitely()
                .items();
        ProblemType.CONFLICT.throwIf(newest.isEmpty(), "No link matches, so there is nothing to change.");
        Link first = newest.get(0);
        if (change.action().equals("edit")) {
            // A value that no link could take is refused now, and not by each link.
            var unused = editor.editing(change)
                    .apply(first.toBuilder()
                            .url("https://example.com/")
                            .tags(List.of())
                            .expiresAt(null)
                            .behaviour(Behaviour.PLAIN)
                            .build());
        }
        LinkJobRow job = new LinkJobRow();
        job.workspace = caller.workspace();
        job.askedBy = caller.subject();
        job.action = change.action();
        job.request = json.valueToTree(change).toString();
        // A job may wait for others, and must not reach links made meanwhile.
        job.nextPage = LinkQuery.startingAt(first).toString();
        job.total = finder.count(job.workspace, change.filter()).await().indefinitely();
        job.createdAt = clock.instant().truncatedTo(ChronoUnit.MICROS);
        Uni<Long> stored = database.writeEntities(() -> LinkJobRow.count(
                        "workspace = ?1 and state = 'running'", job.workspace)
                .invoke(running -> ProblemType.CONFLICT.throwIf(
                        running >= MOST_RUNNING,
                        "This workspace has " + MOST_RUNNING + " such jobs running. Wait for some to finish."))
                .call(() -> job.persist())
                .call(() -> Audit.add(
                        job.workspace, job.askedBy, "link-job." + job.action, "job:" + job.id, job.total + " links")));
        (change.aims()
                        ? limits.chargeEdits(caller, source, job.total)
                                .chain(refund -> stored.onFailure().call(() -> refund.of(job.total)))
                        : stored)
                .await()
                .indefinitely();
        queue.wake(LinkJobWorker.TASK);
        return job.view();
    }

    List<LinkJob> newest(Caller caller) {
        return Lists.transform(
                database.readEntities(() -> LinkJobRow.<LinkJobRow>find(
                                        "workspace = ?1 order by createdAt desc", caller.workspace())
                                .range(0, 99)
                                .list())
                        .await()
                        .indefinitely(),
                LinkJobRow::view);
    }

    LinkJob require(Caller caller, UUID id) {
        return database.readEntities(() -> LinkJobRow.<LinkJobRow>findById(id))
                .invoke(job -> ProblemType.NOT_FOUND.throwIf(
                        job == null || !job.workspace.equals(caller.workspace()),
                        "This workspace has no job with that id."))
                .await()
                .indefinitely()
                .view();
    }

    /** A list ignores a blank filter. Here that would turn a script's unset variable into every link. */
    static LinkFilter checked(@Nullable LinkFilter given) {
        LinkFilter filter = Input.required("filter", given);
        boolean blank = Stream.of(filter.q(), filter.status(), filter.domain(), filter.campaign(), filter.externalId())
                        .anyMatch(value -> value != null && Pasted.BLANKS.matchesAllOf(value))
                || (filter.tags() != null
                        && (filter.tags().isEmpty()
                                || filter.tags().stream().anyMatch(tag -> tag == null || tag.isBlank())));
        if (blank) {
            throw new InvalidInputException("filter", "A filter is blank. Give it a value, or leave it out.");
        }
        return filter;
    }

    private BulkChange checked(NewLinkJob request) {
        Input action =
                Input.field("action", Input.field("action", request.action()).requiredLine(20));
        JsonNode given = request.set();
        if (given != null && !given.isNull() && !given.isObject()) {
            throw new InvalidInputException("set", "Give an object, as in the edit of one link.");
        }
        BulkChange change = new BulkChange(
                checked(request.filter()),
                action.choice("edit", "disable", "enable", "expire", "delete"),
                given instanceof ObjectNode set ? editor.withPasswordHashed(set) : json.createObjectNode(),
                LinkFields.tags(request.addTags()),
                LinkFields.tags(request.removeTags()));
        if (change.action().equals("edit")
                == (change.set().isEmpty()
                        && change.addTags().isEmpty()
                        && change.removeTags().isEmpty())) {
            throw action.refused("An edit needs set, addTags or removeTags, and no other action takes them.");
        }
        return change;
    }

    private void requireAllowed(Caller caller, String action) {
        if (action.equals("expire") || action.equals("delete")) {
            lifetimes.requireWithdrawal();
        }
        if (!action.equals("disable") && !action.equals("delete")) {
            WorkspaceState.of(database, caller.workspace())
                    .await()
                    .indefinitely()
                    .requireEditing();
        }
    }
}
