package io.waymark.abuse.listing;

import com.google.common.hash.Hashing;
import io.quarkus.runtime.StartupEvent;
import io.waymark.abuse.background.Background;
import io.waymark.abuse.database.Databases;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Keeps the snapshot in the mapping database equal to the lists here, also after either database was restored. */
@Singleton
public final class Publisher {
    private static final long LOCK = 1;

    private final Databases databases;
    private final Listings listings;

    Publisher(Databases databases, Listings listings) {
        this.databases = databases;
        this.listings = listings;
    }

    void start(@Observes StartupEvent start, Background background) {
        background.every("publish", Duration.ofSeconds(1), this::publish);
    }

    public void publish() {
        databases.own().useTransaction(sql -> {
            // One replica at a time, or an older list could land on a newer one.
            sql.execute("SELECT pg_advisory_xact_lock(?)", LOCK);
            Listing listing = listings.current();
            boolean published = sql.select(
                            "SELECT published_revision = ? AND published_version = ? FROM list_state",
                            listing.revision(),
                            version())
                    .mapTo(Boolean.class)
                    .one();
            if (!published) {
                write(listing);
                sql.execute(
                        "UPDATE list_state SET published_revision = ?, published_version = ?",
                        listing.revision(),
                        version());
            }
        });
    }

    /** Versions follow the clock, so that a restored database never gives an old number to new content. */
    private void write(Listing listing) {
        byte[] content =
                listing.revision() == 0 ? new byte[0] : listing.merged().toBytes();
        databases
                .mapping()
                .useHandle(sql -> sql.execute(
                        """
                UPDATE blocklist_snapshot
                SET content = ?, published_at = now(), version = greatest(version + 1, (extract(epoch FROM now()) * 1000)::bigint)
                WHERE sha256(content) <> ?
                """, content, Hashing.sha256().hashBytes(content).asBytes()));
    }

    private long version() {
        return databases
                .mapping()
                .withHandle(sql -> sql.select("SELECT version FROM blocklist_snapshot")
                        .mapTo(Long.class)
                        .one());
    }
}
