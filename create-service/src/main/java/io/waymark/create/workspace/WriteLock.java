package io.waymark.create.workspace;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.waymark.create.storage.AdvisoryLock;

/**
 * A lock that every write to links shares, and that a change of the rules takes alone. So nothing commits under a sunset
 * stage or a suspension that it didn't see.
 */
public final class WriteLock {
    private WriteLock() {}

    /** Waits for the writes in flight, and holds back new ones until the transaction ends. Call it before anything else. */
    public static Uni<Void> drain() {
        return AdvisoryLock.LINK_WRITES.take();
    }

    public static Uni<WorkspaceState> enter(SqlClient tx, String workspace) {
        // Two statements: one would read from a snapshot taken before the wait.
        return AdvisoryLock.LINK_WRITES.share(tx).chain(() -> WorkspaceState.read(tx, workspace));
    }
}
