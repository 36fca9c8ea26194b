package io.waymark.analytics.raw;

import static java.util.Objects.requireNonNull;

import io.waymark.analytics.classify.Visit;
import io.waymark.analytics.database.ColumnArrays;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;

/** The table of raw batches. Each method works in its caller's transaction. */
public final class RawBatches {
    private static final long REWRITE_LOCK = 9_296_279;
    private static final int BATCHES_A_PAGE = 500;

    /** A place in the order in which batches are read back. */
    public record Position(long at, UUID id) {
        public static Position before(long at) {
            return new Position(at - 1, new UUID(-1, -1));
        }
    }

    public record Page(List<RawBatch> batches, Position end, boolean last) {}

    private RawBatches() {}

    /** The time from which raw events are kept. It can't move until the transaction ends. */
    public static long keptFrom(Handle transaction) {
        return transaction
                .select("SELECT kept_from FROM raw_horizon FOR SHARE")
                .mapTo(Long.class)
                .one();
    }

    /** Stores the batches whose ids are new, and returns those. Without {@code withVisits} only the ids are kept. */
    public static List<RawBatch> insertNew(Handle transaction, List<RawBatch> batches, boolean withVisits) {
        // In id order, or two replicas that were given the same batches could deadlock.
        Map<UUID, RawBatch> byId = new TreeMap<>();
        batches.forEach(batch -> byId.putIfAbsent(batch.id(), batch));
        ColumnArrays rows = new ColumnArrays();
        for (RawBatch batch : byId.values()) {
            PackedVisits packed = withVisits ? batch.packed() : PackedVisits.NONE;
            rows.add(
                    batch.id(),
                    batch.firstAt(),
                    batch.lastAt(),
                    batch.weight(),
                    withVisits ? batch.size() : 0,
                    packed.texts(),
                    packed.visits());
        }
        List<RawBatch> added = new ArrayList<>();
        rows.query(
                transaction,
                "INSERT INTO raw_batch SELECT * FROM unnest(?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id",
                row -> added.add(requireNonNull(byId.get(row.getObject(1, UUID.class)))));
        return added;
    }

    /** Call it before reading batches that may be replaced, or a recount could write back what an erasure has removed. */
    public static void lockForRewriting(Handle transaction) {
        transaction.execute("SELECT pg_advisory_xact_lock(?)", REWRITE_LOCK);
    }

    public static void replaceVisits(Handle transaction, UUID id, List<Visit> visits) {
        PackedVisits packed = PackedVisits.of(visits);
        transaction.execute(
                "UPDATE raw_batch SET size = ?, texts = ?, visits = ? WHERE id = ?",
                visits.size(),
                packed.texts(),
                packed.visits(),
                id);
    }

    /** Removes some of a batch's visits, and notes their places. Returns how many. */
    public static int erase(Handle transaction, UUID id, List<Visit> visits, Predicate<Visit> erased) {
        if (visits.stream().noneMatch(erased)) {
            return 0;
        }
        int[] places = transaction
                .select("SELECT size, erased FROM raw_batch WHERE id = ?", id)
                .map((row, context) -> places(row))
                .one();
        List<Integer> gone = IntStream.range(0, visits.size())
                .filter(i -> erased.test(visits.get(i)))
                .mapToObj(i -> places[i])
                .toList();
        replaceVisits(transaction, id, visits.stream().filter(erased.negate()).toList());
        transaction
                .createUpdate("UPDATE raw_batch SET erased = erased || :gone WHERE id = :id AND position IS NOT NULL")
                .bindArray("gone", Integer.class, gone)
                .bind("id", id)
                .execute();
        return gone.size();
    }

    /** The place that each of a row's visits had when it was listed. */
    public static int[] places(ResultSet row) throws SQLException {
        java.sql.Array stored = row.getArray("erased");
        Set<Integer> erased = stored == null ? Set.of() : Set.of((Integer[]) stored.getArray());
        return IntStream.range(0, row.getInt("size") + erased.size())
                .filter(place -> !erased.contains(place))
                .toArray();
    }

    /** The next batches that have visits before {@code until}: about {@code clicks} clicks' worth. */
    public static Page after(Handle transaction, Position position, long until, int clicks) {
        List<RawBatch> batches = transaction
                .select("""
                        SELECT * FROM (
                            SELECT *, sum(size) OVER (ORDER BY last_at, id) - size AS earlier FROM (
                                SELECT * FROM raw_batch WHERE (last_at, id) > (?, ?) AND first_at < ?
                                ORDER BY last_at, id LIMIT ?) next) sized
                        WHERE earlier < ? ORDER BY last_at, id
                        """, position.at(), position.id(), until, BATCHES_A_PAGE, clicks)
                .map((row, context) -> read(row))
                .list();
        if (batches.isEmpty()) {
            return new Page(batches, position, true);
        }
        RawBatch last = batches.get(batches.size() - 1);
        int read = batches.stream().mapToInt(RawBatch::size).sum();
        return new Page(
                batches, new Position(last.lastAt(), last.id()), batches.size() < BATCHES_A_PAGE && read < clicks);
    }

    public static RawBatch read(ResultSet row) throws SQLException {
        return new RawBatch(
                row.getObject("id", UUID.class),
                row.getLong("first_at"),
                row.getLong("last_at"),
                row.getInt("weight"),
                0,
                row.getInt("size"),
                new PackedVisits(row.getBytes("texts"), row.getBytes("visits")));
    }

    /** When the latest batch before a time ended, if one is kept. */
    public static Optional<Long> latestBefore(Handle transaction, long millis) {
        return transaction
                .select("SELECT last_at FROM raw_batch WHERE last_at < ? ORDER BY last_at DESC LIMIT 1", millis)
                .mapTo(Long.class)
                .findOne();
    }
}
