package io.waymark.analytics.listing;

import io.quarkus.runtime.StartupEvent;
import io.waymark.analytics.classify.Visit;
import io.waymark.analytics.database.ColumnArrays;
import io.waymark.analytics.raw.PackedVisits;
import io.waymark.analytics.raw.RawBatch;
import io.waymark.analytics.raw.RawBatches;
import io.waymark.analytics.rollup.Owners;
import io.waymark.contract.internal.LinkRef;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * Puts counted batches into their workspaces' listings. It follows the counting, and so holds none of it up. Positions are given
 * under a lock that lasts until the commit, so none appears behind a reader's cursor.
 */
@Singleton
public final class ListingIndexer {
    public static final String TASK = "click-listing";

    private static final Logger LOG = Logger.getLogger(ListingIndexer.class);
    private static final int CLICKS_A_STEP = 200_000;
    private static final String UNLISTED = """
            SELECT * FROM (
                SELECT *, sum(size) OVER (ORDER BY last_at, id) - size AS earlier FROM (
                    SELECT * FROM raw_batch WHERE position IS NULL AND size > 0 ORDER BY last_at, id LIMIT 500) oldest) sized
            WHERE earlier < ? ORDER BY last_at, id""";

    private record Part(UUID id, String workspace, PackedVisits.Names names) {}

    private final Jdbi jdbi;

    ListingIndexer(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    void start(@Observes StartupEvent start, Workers workers) {
        workers.drain(TASK, Duration.ofSeconds(1), () -> jdbi.inTransaction(ListingIndexer::step));
    }

    static int keyOf(String codeOrCampaign) {
        return codeOrCampaign.hashCode();
    }

    private static boolean step(Handle transaction) {
        RawBatches.lockForRewriting(transaction);
        List<RawBatch> batches = transaction
                .select(UNLISTED, CLICKS_A_STEP)
                .map((row, context) -> RawBatches.read(row))
                .list();
        if (batches.isEmpty()) {
            return false;
        }
        List<PackedVisits.Names> names =
                batches.stream().map(ListingIndexer::namesOf).toList();
        Set<String> former = Owners.formerAmong(
                transaction,
                names.stream()
                        .flatMap(each -> each.workspaces().stream())
                        .distinct()
                        .toList());
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < batches.size(); i++) {
            List<String> workspaces = names.get(i).workspaces();
            if (workspaces.size() == 1 && !former.contains(workspaces.get(0))) {
                parts.add(new Part(batches.get(i).id(), workspaces.get(0), names.get(i)));
            } else {
                parts.addAll(split(transaction, batches.get(i)));
            }
        }
        givePositions(transaction, parts);
        return true;
    }

    /** One that can't be read goes to no workspace, and so holds up none. */
    private static PackedVisits.Names namesOf(RawBatch batch) {
        try {
            return batch.packed().names();
        } catch (UncheckedIOException damaged) {
            LOG.errorf("The raw batch %s is damaged, and is left out of the click listing.", batch.id());
            return new PackedVisits.Names(List.of(), List.of(""), List.of());
        }
    }

    /** The first part keeps the row, whose id tells a redelivery. The others' ids sort next to it, so a pass over the table misses none. */
    private static List<Part> split(Handle transaction, RawBatch batch) {
        List<Visit> visits = batch.unpack();
        Map<LinkRef, LinkRef> moved =
                Owners.of(transaction, visits.stream().map(Visit::linkRef).collect(Collectors.toSet()));
        Map<String, List<Visit>> byOwner = visits.stream()
                .collect(Collectors.groupingBy(visit ->
                        moved.getOrDefault(visit.linkRef(), visit.linkRef()).workspace()));
        List<Part> parts = new ArrayList<>();
        List<RawBatch> added = new ArrayList<>();
        byOwner.forEach((workspace, own) -> {
            UUID id = new UUID(
                    batch.id().getMostSignificantBits(),
                    batch.id().getLeastSignificantBits() ^ ((long) parts.size() << Integer.SIZE));
            RawBatch part = RawBatch.of(id, batch.lastAt(), batch.weight(), 0, own);
            if (parts.isEmpty()) {
                RawBatches.replaceVisits(transaction, id, own);
            } else {
                added.add(part);
            }
            parts.add(new Part(id, workspace, part.packed().names()));
        });
        RawBatches.insertNew(transaction, added, true);
        return parts;
    }

    private static void givePositions(Handle transaction, List<Part> parts) {
        long position = transaction
                .select(
                        "SELECT greatest(max(newest), (extract(epoch FROM clock_timestamp()) * 1e6)::bigint) FROM listing_extent WHERE workspace = ''")
                .mapTo(Long.class)
                .one();
        Map<String, Long> newest = new TreeMap<>();
        ColumnArrays rows = new ColumnArrays();
        for (Part part : parts) {
            String keys = Stream.concat(part.names().codes().stream(), part.names().campaigns().stream())
                    .map(name -> Integer.toString(keyOf(name)))
                    .collect(Collectors.joining(",", "{", "}"));
            rows.add(part.id(), ++position, part.workspace(), keys);
            newest.put(part.workspace(), position);
        }
        newest.put("", position);
        rows.execute(transaction, """
                UPDATE raw_batch b SET position = n.position, workspace = n.workspace, keys = n.keys::integer[]
                FROM unnest(?, ?, ?, ?) AS n (id, position, workspace, keys) WHERE b.id = n.id""");
        ColumnArrays extents = new ColumnArrays();
        newest.forEach((workspace, last) -> extents.add(workspace, last));
        extents.execute(
                transaction,
                "INSERT INTO listing_extent SELECT * FROM unnest(?, ?) ON CONFLICT (workspace) DO UPDATE SET newest = excluded.newest");
    }
}
