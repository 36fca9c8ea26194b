package io.waymark.abuse.listing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.core.policy.Policy;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** The lists in the database, with a copy in memory that is checked against it at each use. */
@Singleton
public final class Listings {
    private final Jdbi database;
    private final Supplier<UUID> secret;
    private final AtomicInteger entries;
    private Listing held = new Listing(-1, Blocklist.EMPTY, Map.of());

    Listings(Jdbi database, MeterRegistry metrics) {
        this.database = database;
        secret = Suppliers.memoize(() -> database.withHandle(sql ->
                sql.select("SELECT secret FROM list_state").mapTo(UUID.class).one()));
        entries = new AtomicInteger();
        metrics.gauge("waymark.blocklist.entries", entries);
    }

    public Listing current() {
        // The connection comes first: whoever holds the lock must not wait for one behind those who wait for the lock.
        return database.withHandle(this::current);
    }

    /** Builds lists that can be merged with the others. */
    public Blocklist.Builder builder() {
        return Blocklist.builder(keyedHash("blocklist seed").asLong());
    }

    /** A hash that only this installation can compute. */
    public HashCode keyedHash(String text) {
        return Hashing.hmacSha256(secret.get().toString().getBytes(UTF_8)).hashString(text, UTF_8);
    }

    /** Call it in the transaction that changes a feed or an entry. */
    public void changed(Handle transaction) {
        transaction.execute("UPDATE list_state SET revision = revision + 1");
    }

    private synchronized Listing current(Handle sql) {
        // Read before the lists, so that a change in between is loaded again and not missed.
        long revision =
                sql.select("SELECT revision FROM list_state").mapTo(Long.class).one();
        if (revision != held.revision()) {
            held = load(sql, revision);
            entries.set(held.merged().size());
        }
        return held;
    }

    private Listing load(Handle sql, long revision) {
        Map<String, Blocklist> sources = new TreeMap<>();
        sql.select("SELECT name, content FROM feed")
                .map((row, context) -> Map.entry(row.getString(1), Blocklist.read(row.getBytes(2))))
                .forEach(feed -> sources.put(feed.getKey(), feed.getValue()));
        Blocklist.Builder own = builder();
        entries(sql, Entries.Kind.BLOCKLIST).forEach(own::block);
        entries(sql, Entries.Kind.ALLOWLIST).forEach(own::allow);
        sources.put(Listing.MODERATORS, own.build());
        Blocklist.Builder merged = builder();
        sources.values().forEach(merged::addAll);
        return new Listing(revision, merged.build(), sources);
    }

    private static Stream<String> entries(Handle sql, Entries.Kind kind) {
        return sql
                .select("SELECT pattern FROM entry WHERE list = ?", Policy.spelling(kind))
                .mapTo(String.class)
                .list()
                .stream()
                .flatMap(Patterns::entriesOf);
    }
}
