package io.waymark.create.erasure;

import io.quarkus.panache.common.Sort;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.api.access.Caller;
import io.waymark.contract.administration.ErasuresApi.ErasureJob;
import io.waymark.contract.administration.ErasuresApi.ErasurePreview;
import io.waymark.contract.administration.ErasuresApi.NewErasure;
import io.waymark.contract.administration.ErasuresApi.StillHeld;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.create.account.ManageAccounts;
import io.waymark.create.audit.Audit;
import io.waymark.create.link.TakedownEvidence;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.SqlValues;
import io.waymark.worker.JobQueue;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts what an erasure would wipe, and starts one. The {@link ErasureWorker} does the work. Calls block. */
@Singleton
final class Erasures {
    private static final int LONGEST_VALUE = 500;
    private static final String SUMMARY = """
            WITH found AS MATERIALIZED (%s) %s
            SELECT count(*), count(DISTINCT workspace), min(created_at) AS oldest,
                count(*) FILTER (WHERE taken_down OR (domain, code) IN (SELECT domain, code FROM takedown_evidence)),
                ARRAY(SELECT domain || '/' || code FROM found LIMIT 20)
            FROM found""";
    private static final String KEEP_LINKS =
            ", kept AS (INSERT INTO erasure_link (erasure_id, domain, code) SELECT $2, domain, code FROM found)";

    private final Database database;
    private final ManageAccounts accounts;
    private final JobQueue queue;
    private final long evidenceDays;

    Erasures(Database database, ManageAccounts accounts, JobQueue queue, TakedownEvidence evidence) {
        this.database = database;
        this.accounts = accounts;
        this.queue = queue;
        this.evidenceDays = evidence.retention().toDays();
    }

    ErasurePreview dryRun(Caller caller, NewErasure request) {
        Match match = matchOf(caller, request);
        // A transaction has the longer deadline.
        return database.transaction(tx -> summary(tx, SUMMARY.formatted(match.query(), ""), Tuple.of(match.value())))
                .await()
                .indefinitely();
    }

    /** The links are counted and noted in one statement, so just those that were counted are wiped. */
    ErasureJob start(Caller caller, NewErasure request) {
        Match match = matchOf(caller, request);
        Long expected = request.expectedLinks();
        if (expected == null) {
            throw new InvalidInputException("expectedLinks", "Make a dry run first, and give its count of links here.");
        }
        UUID id = UUID.randomUUID();
        database.transaction(tx -> summary(
                                tx, SUMMARY.formatted(match.query(), KEEP_LINKS), Tuple.of(match.value(), id))
                        .invoke(found -> requireExpected(found.links(), expected))
                        .call(found -> tx.preparedQuery(
                                        "INSERT INTO erasure (id, kind, asked_by, links, oldest_link, evidence, account) VALUES ($1, $2, $3, $4, $5, $6, $7)")
                                .execute(Tuple.of(
                                                id,
                                                match.kind(),
                                                caller.subject(),
                                                found.links(),
                                                SqlValues.timestamp(
                                                        found.stillHeld().copiesSince()),
                                                found.stillHeld().takedownEvidence())
                                        .addString(request.account() == null ? null : match.value())))
                        .call(found -> Audit.add(
                                tx,
                                List.of(new Audit.Entry(
                                        "",
                                        caller.subject(),
                                        "erasure.started",
                                        id.toString(),
                                        found.links() + " links, by " + match.kind())))))
                .await()
                .indefinitely();
        queue.wake(ErasureWorker.TASK);
        return require(id);
    }

    List<ErasureJob> newest() {
        return database
                .readEntities(() -> ErasureRow.<ErasureRow>findAll(Sort.descending("createdAt"))
                        .range(0, 49)
                        .list())
                .await()
                .indefinitely()
                .stream()
                .map(this::view)
                .toList();
    }

    ErasureJob require(UUID id) {
        return view(database.readEntities(() -> ErasureRow.<ErasureRow>findById(id))
                .onItem()
                .ifNull()
                .failWith(() ->
                        ProblemType.NOT_FOUND.with("There is no such erasure.").exception())
                .await()
                .indefinitely());
    }

    private Match matchOf(Caller caller, NewErasure request) {
        if (Stream.of(request.externalId(), request.text(), request.account())
                        .filter(Objects::nonNull)
                        .count()
                != 1) {
            throw new InvalidInputException("externalId", "Give exactly one of externalId, text and account.");
        }
        if (request.account() == null) {
            return request.text() == null
                    ? Match.externalId(
                            Input.field("externalId", request.externalId()).requiredLine(LONGEST_VALUE))
                    : Match.text(Input.field("text", request.text())
                            .requiredLine(LONGEST_VALUE)
                            .strip());
        }
        String id = accounts.idOf(Input.field("account", request.account()).requiredLine(LONGEST_VALUE))
                .await()
                .indefinitely();
        ProblemType.CONFLICT.throwIf(
                id.equals(caller.subject()), "You can't erase your own account. Ask another operator.");
        return Match.account(id);
    }

    private Uni<ErasurePreview> summary(SqlClient tx, String sql, Tuple values) {
        return tx.preparedQuery(sql)
                .execute(values)
                .map(rows -> rows.iterator().next())
                .map(row -> new ErasurePreview(
                        row.getLong(0),
                        row.getLong(1),
                        List.of(row.getArrayOfStrings(4)),
                        stillHeld(SqlValues.optionalInstant(row, "oldest"), row.getLong(3))));
    }

    private static void requireExpected(long found, long expected) {
        if (found != expected) {
            throw ProblemType.CONFLICT
                    .at(
                            "expectedLinks",
                            found + " links match now, and not " + expected
                                    + ". Nothing was erased. Make a dry run again.")
                    .exception();
        }
    }

    private ErasureJob view(ErasureRow job) {
        return new ErasureJob(
                job.id,
                job.kind,
                job.finishedAt == null ? "running" : "done",
                job.links,
                job.wiped,
                job.rawClicks,
                stillHeld(job.oldestLink, job.evidence),
                job.createdAt,
                job.finishedAt);
    }

    private StillHeld stillHeld(@Nullable Instant oldestLink, long evidence) {
        List<String> notes = new ArrayList<>();
        if (oldestLink != null) {
            Instant since = oldestLink.truncatedTo(ChronoUnit.SECONDS);
            notes.add("Archives and exports made between " + since
                    + " and the erasure hold these links. Write a new archive, and delete the older ones.");
            notes.add(
                    "Backups made in that time hold the links and their raw clicks. After restoring one, erase again.");
            notes.add("Counts of clicks stay, with no address in them. Kafka keeps clicks for the topic's retention.");
        }
        if (evidence > 0) {
            notes.add("Takedown evidence keeps the destination of " + evidence + " of these links, for up to "
                    + evidenceDays + " days.");
        }
        return new StillHeld(oldestLink, evidence, evidenceDays, notes);
    }
}
