package io.waymark.create.link.code;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.code.Base62;
import io.waymark.create.storage.SqlValues;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/** Numbers that no other replica has, fetched a range at a time and spelled as codes. */
final class CounterCodes implements CodeSource {
    private static final int RANGE = 1_000;

    private final PrefetchBuffer<Long> numbers = new PrefetchBuffer<>();
    private final Supplier<UnaryOperator<String>> disguise;

    private CounterCodes(Supplier<UnaryOperator<String>> disguise) {
        this.disguise = disguise;
    }

    static CounterCodes plain() {
        return new CounterCodes(UnaryOperator::identity);
    }

    /** Another key gives another permutation, whose codes may be taken. They then lose to the constraint like any other. */
    static CounterCodes encrypted(byte[] key) {
        return new CounterCodes(() -> new Ff1(key, Base62.ALPHABET, new byte[0])::encrypt);
    }

    @Override
    public Uni<List<String>> draw(SqlClient tx, int count, int length) {
        return numbers.forLength(length)
                .take(count, missing -> fetch(tx, missing))
                .map(taken -> spell(taken, length));
    }

    List<String> spell(List<Long> taken, int length) {
        return taken.stream()
                .map(number -> Base62.encode(number, length))
                .map(disguise.get())
                .toList();
    }

    /** A sequence is not rolled back, so a range stays this replica's whatever becomes of the transaction. */
    private static Uni<List<Long>> fetch(SqlClient tx, int missing) {
        return tx.preparedQuery("SELECT nextval('code_range') FROM generate_series(1, $1::integer)")
                .execute(Tuple.of((missing + RANGE - 1) / RANGE))
                .map(rows -> SqlValues.list(rows, row -> row.getLong(0)).stream()
                        .flatMap(range -> LongStream.range(range * RANGE, (range + 1) * RANGE)
                                .boxed())
                        .toList());
    }
}
