package io.waymark.create.workspace;

import io.quarkus.hibernate.reactive.panache.Panache;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;

/**
 * A lock that every write to links shares, and that a change of the rules takes alone. So nothing commits under a sunset
 * stage or a suspension that it didn't see.
 */
public final class WriteLock {
    /** The scripts in deploy/citus take it too. */
    private static final long LOCK = 9_296_275;

    private WriteLock() {}

    /** Waits for the writes in flight, and holds back new ones until the transaction ends. Call it before anything else. */
    public static Uni<Void> drain() {
        return Panache.getSession()
                .chain(session -> session.createNativeQuery(
                                "SELECT 1 FROM pg_advisory_xact_lock(" + LOCK + ")", Integer.class)
                        .getSingleResult())
                .replaceWithVoid();
    }

    public static Uni<WorkspaceState> enter(SqlClient tx, String workspace) {
        // Two statements: one would read from a snapshot taken before the wait.
        return tx.query("SELECT pg_advisory_xact_lock_shared(" + LOCK + ")")
                .execute()
                .chain(() -> WorkspaceState.read(tx, workspace));
    }
}
