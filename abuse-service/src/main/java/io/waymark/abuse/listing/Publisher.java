package io.waymark.abuse.listing;

import com.google.common.hash.Hashing;
import io.agroal.api.AgroalDataSource;
import io.quarkus.agroal.DataSource;
import io.quarkus.runtime.StartupEvent;
import io.waymark.worker.Databases;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Keeps the snapshot in the mapping database equal to the lists here, also after either database was restored. */
@Singleton
public final class Publisher {
    private static final long LOCK = 1;

    private final Jdbi database;
    private final Jdbi mapping;
    private final Listings listings;
    private final Event<Listing> news;

    Publisher(
            Jdbi database,
            @DataSource("abuse-mapping") AgroalDataSource mapping,
            Listings listings,
            Event<Listing> news) {
        this.database = database;
        this.mapping = Databases.jdbi(mapping);
        this.listings = listings;
        this.news = news;
    }

    /** Whoever changes a list publishes it. This makes up for a failure or a crash there. */
    void start(@Observes StartupEvent start, Workers workers) {
        workers.every("publish", Duration.ofSeconds(5), this::publish);
    }

    public void publish() {
        database.inTransaction(this::publishIfBehind).ifPresent(news::fire);
    }

    private Optional<Listing> publishIfBehind(Handle sql) {
        // One replica at a time, or an older list could land on a newer one.
        sql.execute("SELECT pg_advisory_xact_lock(?)", LOCK);
        Listing listing = listings.current();
        boolean published = sql.select(
                        "SELECT published_revision = ? AND published_version = ? FROM list_state",
                        listing.revision(),
                        version())
                .mapTo(Boolean.class)
                .one();
        if (published) {
            return Optional.empty();
        }
        write(listing);
        sql.execute(
                "UPDATE list_state SET published_revision = ?, published_version = ?", listing.revision(), version());
        return Optional.of(listing);
    }

    /** Versions follow the clock, so that a restored database never gives an old number to new content. */
    private void write(Listing listing) {
        byte[] content =
                listing.revision() == 0 ? new byte[0] : listing.merged().toBytes();
        mapping.useHandle(sql ->
                sql.execute("""
                UPDATE blocklist_snapshot
                SET content = ?, published_at = now(), version = greatest(version + 1, (extract(epoch FROM now()) * 1000)::bigint)
                WHERE sha256(content) <> ?
                """, content, Hashing.sha256().hashBytes(content).asBytes()));
    }

    private long version() {
        return mapping.withHandle(sql -> sql.select("SELECT version FROM blocklist_snapshot")
                .mapTo(Long.class)
                .one());
    }
}
