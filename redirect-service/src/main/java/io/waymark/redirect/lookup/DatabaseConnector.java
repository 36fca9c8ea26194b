package io.waymark.redirect.lookup;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.pgclient.PgConnectOptions;
import io.vertx.pgclient.PgConnection;
import io.waymark.postgres.PostgresConnector;
import io.waymark.postgres.PostgresUrl;
import org.jspecify.annotations.Nullable;

/** Connects to PostgreSQL. The primary's probe also sets the {@link DatabaseClock}. */
record DatabaseConnector(
        Vertx vertx, PostgresConnector server, @Nullable DatabaseClock clock)
        implements GuardedConnection.Connector<PgConnection> {
    /** It also has lookups planned only once, but for Citus, which needs the keys to plan and can be added at any time. */
    private static final String PROBE = """
            SELECT date_part('epoch', now()),
                   set_config('plan_cache_mode', CASE WHEN EXISTS (SELECT FROM pg_extension WHERE extname = 'citus')
                              THEN 'force_custom_plan' ELSE 'force_generic_plan' END, false)
            FROM heartbeat""";

    private static final String SETTINGS = """
            SET statement_timeout = '10s';
            -- Planned by the index even if that happens while the table is still empty.
            SET enable_seqscan = off;
            SET enable_bitmapscan = off;
            SET jit = off""";

    static PostgresConnector options(String url, LookupSettings settings) {
        PgConnectOptions defaults = new PgConnectOptions()
                .setUser(settings.databaseUser())
                .setPassword(settings.databasePassword())
                .setCachePreparedStatements(true)
                .addProperty("application_name", "waymark-redirect");
        defaults.setConnectTimeout(GuardedConnection.CONNECT_MILLIS)
                .setReadIdleTimeout(GuardedConnection.SILENT_SECONDS);
        PostgresUrl parsed =
                url.equals(settings.databaseUrl()) ? PostgresUrl.ofPrimary(url) : PostgresUrl.ofReplica(url);
        return new PostgresConnector(parsed, defaults, SETTINGS);
    }

    @Override
    public Future<PgConnection> connect(Runnable lost) {
        return server.connect(vertx.getOrCreateContext())
                .onSuccess(connection ->
                        connection.closeHandler(closed -> lost.run()).exceptionHandler(failure -> lost.run()));
    }

    @Override
    public Future<?> probe(PgConnection connection) {
        DatabaseClock toSet = clock;
        long askedAt = toSet == null ? 0 : toSet.monotonic();
        return connection.preparedQuery(PROBE).execute().onSuccess(rows -> {
            if (toSet != null) {
                rows.forEach(row -> toSet.sample(askedAt, DatabaseLinks.millis(row, 0)));
            }
        });
    }

    @Override
    public void close(PgConnection connection) {
        connection.close();
    }
}
