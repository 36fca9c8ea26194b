package io.waymark.api.problem;

import com.google.common.base.Strings;
import io.vertx.core.http.ConnectionPoolTooBusyException;
import io.vertx.core.impl.NoStackTraceThrowable;
import io.vertx.sqlclient.ClosedConnectionException;
import io.vertx.sqlclient.DatabaseException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.channels.ClosedChannelException;
import java.sql.SQLException;
import java.util.regex.Pattern;

/** Tells a server that isn't answering, which a retry may get past, from a fault of ours. */
final class Outages {
    /** Connection faults, exhausted resources, and a server that is shutting down or cancelled the statement. */
    private static final Pattern SQL_STATE = Pattern.compile("(08|53|57)\\w{3}");

    private Outages() {}

    /** The code that PostgreSQL gave, through either client. Empty for any other failure. */
    static String sqlState(Throwable cause) {
        return Strings.nullToEmpty(
                cause instanceof SQLException jdbc
                        ? jdbc.getSQLState()
                        : cause instanceof DatabaseException reactive ? reactive.getSqlState() : null);
    }

    static boolean isOutage(Throwable cause) {
        // The driver always gives a state, so a failure without one is the pool's.
        return SQL_STATE.matcher(sqlState(cause)).matches()
                || (cause instanceof SQLException && sqlState(cause).isEmpty())
                // The reactive client's own: a wait for a connection that ran out, or a connection that is no longer
                // open.
                || cause instanceof NoStackTraceThrowable
                || cause instanceof ClosedConnectionException
                || cause instanceof ConnectionPoolTooBusyException
                || cause instanceof SocketException
                || cause instanceof SocketTimeoutException
                || cause instanceof UnknownHostException
                || cause instanceof ClosedChannelException
                || cause instanceof java.util.concurrent.TimeoutException
                || cause instanceof io.smallrye.mutiny.TimeoutException;
    }
}
