package io.waymark.create.storage;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.SqlConnection;
import io.waymark.postgres.Sockets;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One caller's use of a pooled connection. Either it is aborted and nothing of a transaction commits, or its work is done
 * and it can no longer be aborted.
 */
final class Call {
    private @Nullable SqlConnection running;
    private boolean done;
    private boolean aborted;

    /** Runs the work, or runs it again after a deadlock. */
    <T> Uni<T> run(SqlConnection connection, Function<SqlClient, Uni<T>> work) {
        // Deferred, because the pool rolls back after a failed result but not after a thrown exception.
        return Uni.createFrom()
                .deferred(() -> begin(connection) ? work.apply(connection) : Call.<T>timedOut())
                .onItemOrFailure()
                .transformToUni((result, failure) -> {
                    if (!end(failure == null)) {
                        return timedOut();
                    }
                    return failure == null
                            ? Uni.createFrom().item(result)
                            : Uni.createFrom().failure(failure);
                });
    }

    private synchronized boolean begin(SqlConnection connection) {
        done = false;
        running = aborted ? null : connection;
        return !aborted;
    }

    private synchronized boolean end(boolean succeeded) {
        running = null;
        done = succeeded && !aborted;
        return !aborted;
    }

    /** Keeps work that still waits for a connection from starting. False if it has started. */
    synchronized boolean abortIfWaiting() {
        return running == null && abort();
    }

    /** False if it is too late: the work is done, and its transaction is committing or has committed. */
    synchronized boolean abort() {
        if (!done && !aborted) {
            aborted = true;
            if (running != null) {
                Sockets.abort(running.getDelegate());
            }
        }
        return aborted;
    }

    static <T> Uni<T> timedOut() {
        return Uni.createFrom().failure(new TimeoutException("The database did not answer in time"));
    }
}
