package io.waymark.create.link;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.waymark.api.access.Caller;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.link.Link;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.LinkCounts;
import io.waymark.create.workspace.WorkspaceState;
import io.waymark.create.workspace.WriteLock;
import io.waymark.mapping.Invalidation;
import io.waymark.mapping.InvalidationHandler;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;

/** The one way in which rows enter the link table: with their outbox row, and announced once committed. */
@Singleton
public final class LinkInserts {
    public static final ProblemType CODE_TAKEN = new ProblemType(409, "code-taken", "The code is taken");

    private record Done<T>(T result, int inserted) {}

    private final Database database;
    private final InvalidationHandler invalidations;
    private final LinkCounts linkCounts;
    private final Clock clock;

    LinkInserts(Database database, InvalidationHandler invalidations, LinkCounts linkCounts, Clock clock) {
        this.database = database;
        this.invalidations = invalidations;
        this.linkCounts = linkCounts;
        this.clock = clock;
    }

    /** Makes links of one workspace whose codes are known. Fails with 403 under a sunset or a suspension. */
    public Uni<List<Insertion>> create(Caller caller, List<Link> links) {
        return creating(caller, scope -> scope.place(links, link -> true));
    }

    /** The same, for a caller with more to do in the transaction. The work may run more than once. */
    public <T> Uni<T> creating(Caller caller, Function<InsertScope, Uni<T>> work) {
        return run(
                work,
                tx -> WriteLock.enter(tx, caller.workspace())
                        .invoke(WorkspaceState::requireCreation)
                        .map(workspaceState ->
                                new InsertScope(tx, workspaceState, Actor.owner(caller), clock.instant())));
    }

    /** Brings back rows of any workspace exactly as they were, at any stage. */
    public Uni<List<Insertion>> restore(List<Link> links) {
        return run(
                scope -> scope.place(links),
                tx -> WriteLock.enter(tx, "")
                        .map(workspaceState ->
                                new InsertScope(tx, workspaceState, Actor.system("restore"), clock.instant())));
    }

    private <T> Uni<T> run(Function<InsertScope, Uni<T>> work, Function<SqlClient, Uni<InsertScope>> open) {
        return database.transaction(tx -> open.apply(tx).chain(scope -> complete(scope, work)), this::announce)
                .map(Done::result);
    }

    private Uni<?> announce(Done<?> done) {
        linkCounts.add(done.inserted());
        return done.inserted() > 0
                ? invalidations.handle(Invalidation.CREATED)
                : Uni.createFrom().voidItem();
    }

    private static <T> Uni<Done<T>> complete(InsertScope scope, Function<InsertScope, Uni<T>> work) {
        return work.apply(scope).call(scope::finish).map(result -> new Done<>(result, scope.insertedCount()));
    }
}
