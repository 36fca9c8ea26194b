package io.waymark.create.storage;

import io.quarkus.reactive.pg.client.PgPoolCreator;
import io.vertx.pgclient.PgConnectOptions;
import io.vertx.sqlclient.Pool;
import io.waymark.core.input.Input;
import io.waymark.postgres.PostgresConnector;
import io.waymark.postgres.PostgresUrl;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Quarkus's own pool queues without bound, and has no setting for it. */
@Singleton
final class BoundedPool implements PgPoolCreator {
    private static final int MOST_WAITING = 2_000;
    private static final int WAIT_SECONDS = 10;
    private static final String SETTINGS = """
            SET statement_timeout = '40s';
            -- A frozen replica must not hold its locks for ever.
            SET idle_in_transaction_session_timeout = '30s';
            -- A plan kept from when the table was small would scan it after a large send.
            SET plan_cache_mode = force_custom_plan;
            SET jit = off""";

    private final PostgresUrl url;

    BoundedPool(@ConfigProperty(name = "waymark.mapping-db.url") String url) {
        this.url = PostgresUrl.ofPrimary(url);
    }

    @Override
    public Pool create(Input input) {
        PgConnectOptions defaults = input.pgConnectOptionsList().get(0).setPreparedStatementCacheSqlLimit(8_192);
        return new PostgresConnector(url, defaults, SETTINGS)
                .pool(
                        input.vertx(),
                        input.poolOptions().setMaxWaitQueueSize(MOST_WAITING).setConnectionTimeout(WAIT_SECONDS));
    }
}
