package io.waymark.create.link.code;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.create.storage.Database;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Keeps the pool full of codes of the present length. Replicas that refill at once overfill it by one step each. */
@Singleton
final class PoolRefill {
    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final int STEP = 10_000;
    private static final String DROP_SHORT = """
            DELETE FROM code_pool
            WHERE id = ANY (ARRAY(SELECT id FROM code_pool WHERE length(code) < $1 FOR UPDATE SKIP LOCKED))""";

    private final Database database;
    private final CodeLength length;
    private final int size;
    private final RandomCodes random = new RandomCodes();

    /** Not a number under the other strategies, so that no alert on it fires there. */
    private volatile double depth = Double.NaN;

    PoolRefill(Database database, CodeLength length, CodeSettings settings) {
        this.database = database;
        this.length = length;
        this.size = settings.poolSize();
    }

    void start(@Observes StartupEvent start, Plan plan, Workers workers, MeterRegistry metrics) {
        metrics.gauge("waymark.code.pool.depth", this, refill -> refill.depth);
        if (plan.policy().codeStrategy() == Policy.CodeStrategy.POOL) {
            workers.drain("pool", PAUSE, this::refill);
        }
    }

    private boolean refill() {
        int symbols = length.current().await().indefinitely();
        database.queryAndWait(DROP_SHORT, symbols);
        long pooled = database.queryAndWait("SELECT count(*) FROM code_pool")
                .iterator()
                .next()
                .getLong(0);
        depth = (double) pooled;
        int missing = (int) Math.min(STEP, size - pooled);
        if (missing > 0) {
            String[] codes = random.make(missing, symbols).toArray(String[]::new);
            database.queryAndWait("INSERT INTO code_pool (code) SELECT unnest($1::text[])", (Object) codes);
        }
        return missing == STEP;
    }
}
