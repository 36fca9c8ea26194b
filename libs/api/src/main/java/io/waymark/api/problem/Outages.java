package io.waymark.api.problem;

import io.vertx.core.impl.NoStackTraceThrowable;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.net.http.HttpTimeoutException;
import java.nio.channels.ClosedChannelException;
import java.sql.SQLException;
import java.util.regex.Pattern;

/** Tells a server that isn't answering, which a retry may get past, from a fault of ours. */
final class Outages {
    /** Connection faults, exhausted resources, and a server that is shutting down or cancelled the statement. */
    private static final Pattern SQL_STATE = Pattern.compile("(08|53|57)\\w{3}");

    /** The reactive client's own failures have no types to tell them by, and most services don't have its classes. */
    private static final Pattern REACTIVE_CLIENT = Pattern.compile(
            "(?is)Timeout.*|.*connection (pool reached|might have been lost|is not active|was closed).*|.*\\((08|53|57)\\w{3}\\)");

    private Outages() {}

    static boolean isOutage(Throwable cause) {
        if (cause instanceof SQLException sql) {
            return sql.getSQLState() == null
                    ? String.valueOf(sql.getMessage()).contains("timeout")
                    : SQL_STATE.matcher(sql.getSQLState()).matches();
        }
        if (cause instanceof NoStackTraceThrowable || cause.getClass().getName().startsWith("io.vertx.")) {
            return REACTIVE_CLIENT.matcher(String.valueOf(cause.getMessage())).matches();
        }
        return cause instanceof SocketException
                || cause instanceof SocketTimeoutException
                || cause instanceof UnknownHostException
                || cause instanceof ClosedChannelException
                || cause instanceof HttpTimeoutException
                || cause instanceof java.util.concurrent.TimeoutException
                || cause instanceof io.smallrye.mutiny.TimeoutException;
    }
}
