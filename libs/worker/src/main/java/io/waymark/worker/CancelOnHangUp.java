package io.waymark.worker;

import io.smallrye.common.vertx.VertxContext;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import org.jdbi.v3.core.statement.StatementContext;
import org.jdbi.v3.core.statement.StatementCustomizer;
import org.jspecify.annotations.Nullable;
import org.postgresql.jdbc.PgStatement;

/**
 * Cancels the JDBC statements of a GET whose client has hung up. Other methods run to their end, since one that stopped
 * between two writes would be left half done.
 */
@Singleton
final class CancelOnHangUp implements StatementCustomizer {
    /** Before any route. */
    private static final int ORDER = -10;

    /** A statement that ends sooner is left alone: cancelling it costs the server a connection. */
    private static final long GRACE_MILLIS = 250;

    void install(@Observes Router router) {
        router.route()
                .method(HttpMethod.GET)
                .method(HttpMethod.HEAD)
                .order(ORDER)
                .handler(CancelOnHangUp::watch);
    }

    private static void watch(RoutingContext http) {
        Request request = new Request(http.vertx());
        http.vertx().getOrCreateContext().putLocal(Request.class, request);
        http.addEndHandler(end -> {
            if (!http.response().ended()) {
                request.hangUp();
            }
        });
        http.next();
    }

    /** A request's worker thread runs in the request's Vert.x context. */
    @Override
    public void beforeExecution(PreparedStatement statement, StatementContext unused) throws SQLException {
        Context context = Vertx.currentContext();
        Request request =
                context != null && VertxContext.isDuplicatedContext(context) ? context.getLocal(Request.class) : null;
        if (request != null) {
            request.runs(statement.unwrap(PgStatement.class));
        }
    }

    private static final class Request {
        private final Vertx vertx;
        private @Nullable Statement latest;
        private boolean hungUp;

        Request(Vertx vertx) {
            this.vertx = vertx;
        }

        synchronized void runs(Statement statement) {
            latest = statement;
            if (hungUp) {
                cancelSoon(statement);
            }
        }

        synchronized void hangUp() {
            hungUp = true;
            if (latest != null) {
                cancelSoon(latest);
            }
        }

        /** The driver sends nothing if the statement has ended, so the connection's next statement is safe. */
        private void cancelSoon(Statement statement) {
            vertx.setTimer(
                    GRACE_MILLIS,
                    timer -> vertx.executeBlocking(
                            () -> {
                                statement.cancel();
                                return true;
                            },
                            false));
        }
    }
}
