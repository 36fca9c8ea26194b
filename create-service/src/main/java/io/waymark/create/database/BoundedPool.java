package io.waymark.create.database;

import io.quarkus.reactive.pg.client.PgPoolCreator;
import io.vertx.pgclient.PgBuilder;
import io.vertx.pgclient.PgConnectOptions;
import io.vertx.sqlclient.Pool;
import io.waymark.mapping.PostgresTls;
import jakarta.inject.Singleton;

/** Quarkus's own pool queues without bound, and has no setting for it. */
@Singleton
final class BoundedPool implements PgPoolCreator {
    private static final int MOST_WAITING = 2_000;
    private static final int WAIT_SECONDS = 10;

    @Override
    public Pool create(Input input) {
        PgConnectOptions server = input.pgConnectOptionsList()
                .get(0)
                .addProperty("statement_timeout", "40s")
                // A frozen replica must not hold its locks for ever.
                .addProperty("idle_in_transaction_session_timeout", "30s")
                // A plan kept from when the table was small would scan it after a large send.
                .addProperty("plan_cache_mode", "force_custom_plan")
                .addProperty("jit", "off");
        server.setPreparedStatementCacheSqlLimit(8_192);
        return PgBuilder.pool()
                .using(input.vertx())
                .connectingTo(PostgresTls.apply(server))
                .with(input.poolOptions().setMaxWaitQueueSize(MOST_WAITING).setConnectionTimeout(WAIT_SECONDS))
                .build();
    }
}
