package io.waymark.redirect.lookup;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * One event loop's connection to a server, and its circuit breaker. A call that fails or misses its deadline opens
 * the breaker, and a new connection is made and probed in the background. For a moment, calls wait for that, since often
 * only the connection was at fault; after it they fail at once. A probe each second finds a frozen server without a
 * visitor having to.
 */
final class GuardedConnection<C> {
    /** A socket that is silent this long closes itself, which also ends an attempt to connect to a frozen server. */
    static final int SILENT_SECONDS = 5;

    static final int CONNECT_MILLIS = 2_000;

    private static final Logger LOG = Logger.getLogger(GuardedConnection.class);
    private static final long PROBE_MILLIS = 1_000;
    private static final long RETRY_MILLIS = 250;

    /** How to reach one kind of server. */
    interface Connector<C> {
        /** Calls {@code lost} if the connection ends by itself. */
        Future<C> connect(Runnable lost);

        Future<?> probe(C connection);

        void close(C connection);
    }

    private final Vertx vertx;
    private final String name;
    private final Connector<C> connector;
    private final long deadlineMillis;
    private final long graceMillis;
    private final Future<Void> firstAttempt;
    private volatile @Nullable C connection;
    private volatile @Nullable Promise<Void> reconnected;
    private volatile boolean retired;
    private int attempt;
    private boolean outageLogged;

    /** Call on the event loop that will use it. {@code grace} is how long calls wait for a new connection. */
    GuardedConnection(Vertx vertx, String name, Connector<C> connector, Duration deadline, Duration grace) {
        this.graceMillis = grace.toMillis();
        this.vertx = vertx;
        this.name = name;
        this.connector = connector;
        this.deadlineMillis = deadline.toMillis();
        this.firstAttempt = connect();
        vertx.setPeriodic(
                PROBE_MILLIS,
                timer -> call(connection -> connector.probe(connection).mapEmpty()));
    }

    /** Ends, well or not, when the first attempt to connect does. */
    Future<Void> firstAttempt() {
        return firstAttempt;
    }

    /** The service is stopping: a connection that ends from now on is no outage. */
    void retire() {
        retired = true;
    }

    boolean isUp() {
        return connection != null || reconnected != null;
    }

    <T> Future<T> call(Function<C, Future<T>> call) {
        C current = connection;
        if (current == null) {
            Promise<Void> soon = reconnected;
            return soon == null
                    ? Future.failedFuture(name + " is not answering")
                    : soon.future().compose(over -> call(call));
        }
        int asked = attempt;
        Promise<T> answer = Promise.promise();
        long timer = vertx.setTimer(deadlineMillis, fired -> {
            String cause = "no answer in " + deadlineMillis + " ms";
            breakOff(asked, cause);
            answer.tryFail(cause);
        });
        Future.succeededFuture(current).compose(call).onComplete(result -> {
            vertx.cancelTimer(timer);
            if (result.succeeded()) {
                answer.tryComplete(result.result());
            } else {
                breakOff(asked, String.valueOf(result.cause().getMessage()));
                answer.tryFail(result.cause());
            }
        });
        return answer.future();
    }

    private void breakOff(int brokenAttempt, String cause) {
        C broken = connection;
        if (broken != null && brokenAttempt == attempt && !retired) {
            connection = null;
            logOutage(cause);
            connector.close(broken);
            Future<Void> attempted = connect();
            if (graceMillis > 0) {
                Promise<Void> soon = Promise.promise();
                reconnected = soon;
                attempted.timeout(graceMillis, TimeUnit.MILLISECONDS).onComplete(over -> {
                    reconnected = null;
                    soon.complete();
                });
            }
        }
    }

    private Future<Void> connect() {
        int mine = ++attempt;
        return connector
                .connect(() -> breakOff(mine, "the connection was closed"))
                .compose(fresh -> connector.probe(fresh).map(fresh).onFailure(failure -> connector.close(fresh)))
                .onSuccess(fresh -> {
                    connection = fresh;
                    if (outageLogged) {
                        outageLogged = false;
                        LOG.infof("%s is answering again", name);
                    }
                })
                .onFailure(failure -> {
                    if (!retired) {
                        logOutage(String.valueOf(failure.getMessage()));
                        vertx.setTimer(RETRY_MILLIS, timer -> connect());
                    }
                })
                .<Void>mapEmpty()
                .otherwiseEmpty();
    }

    private void logOutage(String cause) {
        if (!outageLogged) {
            outageLogged = true;
            LOG.warnf("%s is not answering: %s", name, cause);
        }
    }
}
