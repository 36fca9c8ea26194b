package io.waymark.create.transfer;

import com.google.common.base.Strings;
import io.waymark.api.access.Caller;
import io.waymark.contract.access.Permission;
import io.waymark.contract.administration.TransfersApi.NewTransfer;
import io.waymark.contract.administration.TransfersApi.TransferJob;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.LinkName;
import io.waymark.core.url.WorkspaceIds;
import io.waymark.create.account.KnownWorkspaces;
import io.waymark.create.audit.Audit;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.WorkspaceState;
import io.waymark.worker.JobQueue;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Starts transfers and shows them. The {@link TransferWorker} does their work. Calls block. */
@Singleton
final class Transfers {
    private static final int MOST_RUNNING = 20;

    private final Database database;
    private final KnownWorkspaces known;
    private final JobQueue queue;
    private final Clock clock;

    Transfers(Database database, KnownWorkspaces known, JobQueue queue, Clock clock) {
        this.database = database;
        this.known = known;
        this.queue = queue;
        this.clock = clock;
    }

    /** {@code callerIn} gives the caller as a member of a workspace, or refuses. */
    TransferJob start(Caller caller, Function<String, Caller> callerIn, NewTransfer request) {
        TransferRow job = new TransferRow();
        job.source = WorkspaceIds.checked(Input.field("from", request.from()));
        job.target = WorkspaceIds.checked(Input.field("to", request.to()));
        job.byOperator = caller.may(Permission.OPERATE);
        if (!job.byOperator) {
            callerIn.apply(job.source).require(Permission.OWN);
            callerIn.apply(job.target).require(Permission.MANAGE);
        }
        if (known.require(Input.field("to", job.target)).equals(job.source)) {
            throw new InvalidInputException("to", "The links are in this workspace already.");
        }
        job.links = request.links() == null ? null : lines(request.links());
        job.askedBy = caller.subject();
        job.createdAt = clock.instant().truncatedTo(ChronoUnit.MICROS);
        requireAllowed(job);
        String detail =
                (request.links() == null ? "all" : request.links().size()) + " of " + job.source + " to " + job.target;
        database.writeEntities(() -> TransferRow.count("askedBy = ?1 and state = 'running'", job.askedBy)
                        .invoke(Transfers::requireRoom)
                        .call(() -> job.persist())
                        .call(() -> Audit.add(job.source, job.askedBy, "transfer.started", job.id.toString(), detail))
                        .call(() -> Audit.add(job.target, job.askedBy, "transfer.started", job.id.toString(), detail)))
                .await()
                .indefinitely();
        queue.wake(TransferWorker.TASK);
        return job.view();
    }

    /** Asked again at each step. A suspension binds owners, who could otherwise move links out of its reach. */
    void requireAllowed(TransferRow job) {
        for (String workspace : List.of(job.source, job.target)) {
            WorkspaceState state =
                    WorkspaceState.of(database, workspace).await().indefinitely();
            state.requireUpgraded("Release 1.0 would count a moved link's clicks for its old workspace.");
            if (!job.byOperator) {
                state.requireEditing();
            }
        }
    }

    /** An operator sees everyone's. */
    List<TransferJob> newest(Caller caller) {
        return database
                .readEntities(() -> TransferRow.<TransferRow>find(
                                "askedBy = ?1 or ?2 = true order by createdAt desc",
                                caller.subject(),
                                caller.may(Permission.OPERATE))
                        .range(0, 49)
                        .list())
                .await()
                .indefinitely()
                .stream()
                .map(TransferRow::view)
                .toList();
    }

    TransferJob require(Caller caller, UUID id) {
        return Optional.ofNullable(database.readEntities(() -> TransferRow.<TransferRow>findById(id))
                        .await()
                        .indefinitely())
                .filter(job -> job.askedBy.equals(caller.subject()) || caller.may(Permission.OPERATE))
                .orElseThrow(() -> ProblemType.NOT_FOUND
                        .with("You have started no such transfer.")
                        .exception())
                .view();
    }

    private static String lines(List<LinkName> links) {
        if (links.isEmpty() || links.size() > TransferWorker.STEP) {
            throw new InvalidInputException("links", "Name 1 to 1,000 links, or leave this out to move all.");
        }
        return links.stream()
                .map(link -> Optional.ofNullable(link)
                        .flatMap(named ->
                                LinkName.parse(Strings.nullToEmpty(named.domain()), Strings.nullToEmpty(named.code())))
                        .orElseThrow(() -> new InvalidInputException(
                                "links", Input.quote(String.valueOf(link)) + " is not a link's domain and code.")))
                .map(LinkName::toString)
                .distinct()
                .collect(Collectors.joining("\n"));
    }

    private static void requireRoom(long running) {
        if (running >= MOST_RUNNING) {
            throw ProblemType.RATE_LIMITED
                    .with("You have " + MOST_RUNNING + " transfers running. Wait for some to finish.")
                    .retryAfter(Duration.ofSeconds(5));
        }
    }
}
