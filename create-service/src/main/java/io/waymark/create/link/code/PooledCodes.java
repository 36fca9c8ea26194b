package io.waymark.create.link.code;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.create.storage.SqlValues;
import java.util.ArrayList;
import java.util.List;

/** Codes made ahead and taken in batches. What the pool can't supply is drawn on the spot. */
final class PooledCodes implements CodeSource {
    private static final int SMALLEST_TAKE = 100;
    private static final String TAKE = """
            DELETE FROM code_pool
            WHERE id = ANY (ARRAY(SELECT id FROM code_pool ORDER BY id LIMIT $1 FOR UPDATE SKIP LOCKED)) RETURNING code""";

    private final PrefetchBuffer<String> buffer = new PrefetchBuffer<>();
    private final RandomCodes random = new RandomCodes();
    private final Counter shortfall;

    PooledCodes(MeterRegistry metrics) {
        this.shortfall = metrics.counter("waymark.code.pool.shortfall");
    }

    @Override
    public Uni<List<String>> draw(SqlClient tx, int count, int length) {
        return buffer.forLength(length)
                .take(count, missing -> fetch(tx, missing))
                .map(taken -> complete(taken, count, length));
    }

    /** Codes from before the length grew are dropped. */
    List<String> complete(List<String> taken, int count, int length) {
        List<String> codes = new ArrayList<>(taken);
        codes.removeIf(code -> code.length() < length);
        shortfall.increment(count - codes.size());
        codes.addAll(random.make(count - codes.size(), length));
        return codes;
    }

    private static Uni<List<String>> fetch(SqlClient tx, int missing) {
        return tx.preparedQuery(TAKE)
                .execute(Tuple.of(Math.max(missing, SMALLEST_TAKE)))
                .map(rows -> SqlValues.list(rows, row -> row.getString(0)));
    }
}
