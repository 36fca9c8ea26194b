package io.waymark.create.erasure;

import com.google.common.collect.Lists;
import io.quarkus.runtime.StartupEvent;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.contract.internal.ClickDataApi;
import io.waymark.contract.internal.ClickDataApi.ErasedLinks;
import io.waymark.contract.internal.ClickDataApi.Progress;
import io.waymark.core.link.LinkName;
import io.waymark.create.account.ManageAccounts;
import io.waymark.create.link.Actor;
import io.waymark.create.link.LinkChanges;
import io.waymark.create.link.Links;
import io.waymark.create.link.editing.OwnerActions;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.SqlValues;
import io.waymark.worker.JobQueue;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** Wipes an erasure's links a page at a time, then has analytics remove their raw clicks. Every step is safe to repeat. */
@Singleton
final class ErasureWorker {
    static final String TASK = "erasures";
    private static final String NEXT =
            "SELECT domain, code FROM erasure_link WHERE erasure_id = $1 AND wiped = $2 LIMIT 1000";
    private static final String THESE =
            " WHERE erasure_id = $1 AND wiped = $2 AND (domain, code) IN (SELECT * FROM unnest($3::text[], $4::text[]))";

    private final Database database;
    private final LinkChanges changes;
    private final ManageAccounts accounts;
    private final ClickDataApi analytics;
    private final Clock clock;

    ErasureWorker(
            Database database, LinkChanges changes, ManageAccounts accounts, ClickDataApi analytics, Clock clock) {
        this.database = database;
        this.changes = changes;
        this.accounts = accounts;
        this.analytics = analytics;
        this.clock = clock;
    }

    void start(@Observes StartupEvent start, JobQueue queue) {
        queue.serve(TASK, Duration.ofSeconds(2), this::due, this::step);
    }

    private List<UUID> due() {
        return Lists.transform(
                database.readEntities(() ->
                                ErasureRow.<ErasureRow>list("finishedAt is null and nextStepAt <= current_instant"))
                        .await()
                        .indefinitely(),
                job -> job.id);
    }

    private void step(UUID id) {
        ErasureRow job = database.readEntities(() -> ErasureRow.<ErasureRow>findById(id))
                .await()
                .indefinitely();
        String account = job.account;
        if (account != null) {
            accounts.erase(job.askedBy, account).await().indefinitely();
            update(id, row -> row.account = null);
        } else if (job.finishedAt == null && !wipeSome(job) && !reportSome(id)) {
            Progress progress = analytics.erase(id).await().indefinitely();
            update(id, row -> {
                row.rawClicks = progress.clicks();
                row.nextStepAt = clock.instant().plusSeconds(1);
                row.finishedAt = progress.done() ? clock.instant() : null;
            });
        }
    }

    private boolean wipeSome(ErasureRow job) {
        List<LinkName> links = next(job.id, false);
        if (!links.isEmpty()) {
            changes.apply(
                            links,
                            Actor.system(job.askedBy),
                            OwnerActions::delete,
                            (tx, changed) -> tx.preparedQuery("UPDATE erasure_link SET wiped = true" + THESE)
                                    .execute(these(job.id, false, links))
                                    .call(marked -> tx.preparedQuery(
                                                    "UPDATE erasure SET wiped = wiped + $2 WHERE id = $1")
                                            .execute(Tuple.of(job.id, marked.rowCount()))))
                    .await()
                    .indefinitely();
        }
        return !links.isEmpty();
    }

    private boolean reportSome(UUID id) {
        List<LinkName> links = next(id, true);
        if (!links.isEmpty()) {
            analytics.addToErasure(id, new ErasedLinks(links)).await().indefinitely();
            database.query("DELETE FROM erasure_link" + THESE, these(id, true, links))
                    .await()
                    .indefinitely();
        }
        return !links.isEmpty();
    }

    private List<LinkName> next(UUID id, boolean wiped) {
        return SqlValues.list(database.queryAndWait(NEXT, id, wiped), Links::readName);
    }

    private static Tuple these(UUID id, boolean wiped, List<LinkName> links) {
        return Tuple.of(id, wiped, SqlValues.texts(links, LinkName::domain), SqlValues.texts(links, LinkName::code));
    }

    private void update(UUID id, Consumer<ErasureRow> change) {
        database.writeEntities(() -> ErasureRow.<ErasureRow>findById(id).invoke(change))
                .await()
                .indefinitely();
    }
}
