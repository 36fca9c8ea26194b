package io.waymark.postgres;

import io.netty.channel.ChannelHandlerContext;
import io.vertx.sqlclient.SqlConnection;
import io.vertx.sqlclient.impl.Connection;
import io.vertx.sqlclient.impl.SocketConnectionBase;
import io.vertx.sqlclient.impl.SqlConnectionInternal;

/** The socket beneath a reactive connection, which the client's public API doesn't reach. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a socket to close.
public final class Sockets {
    private Sockets() {}

    /**
     * Takes a connection out of its pool and closes it in mid-statement. The server notices (see {@link SessionSetup}), ends
     * the statement and rolls back. The client's own cancel request would not do: PgBouncer drops it because the client
     * hangs up on it at once, and a late one hits the connection's next user.
     */
    public static void abort(SqlConnection connection) {
        // First, or the failed statement would hand the closed connection to the next caller in the pool's queue.
        if (((SqlConnectionInternal) connection).unwrap() instanceof Connection.Holder pooled) {
            pooled.handleClosed();
        }
        socket(connection).close();
    }

    /** Unlike the connection's close handler, this lasts when a pool takes the connection over. */
    static void onClose(SqlConnection connection, Runnable action) {
        socket(connection).channel().closeFuture().addListener(closed -> action.run());
    }

    private static ChannelHandlerContext socket(SqlConnection connection) {
        Connection physical = ((SqlConnectionInternal) connection).unwrap().unwrap();
        return ((SocketConnectionBase) physical).socket().channelHandlerContext();
    }
}
