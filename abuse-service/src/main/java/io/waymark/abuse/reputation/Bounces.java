package io.waymark.abuse.reputation;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.waymark.abuse.link.Links;
import io.waymark.contract.abuse.ListsApi.BounceCount;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** Counts the bounces that blame our domains. Nothing of a mail is kept. */
@Singleton
@Startup
public final class Bounces {
    private final Jdbi database;
    private final Links links;
    private final MeterRegistry metrics;

    Bounces(Jdbi database, Links links, MeterRegistry metrics) {
        this.database = database;
        this.links = links;
        this.metrics = metrics;
        // An alert on the increase needs the series to start at zero.
        metrics.counter("waymark.bounces", "blames", "us");
    }

    Set<BounceComplaint> take(byte[] mail) {
        Set<BounceComplaint> blamed = BounceReader.read(mail, links.domains());
        blamed.forEach(
                blame -> database.useHandle(sql -> sql.execute("""
                INSERT INTO bounce (domain, marker, named) VALUES (?, ?, ?)
                ON CONFLICT (domain, marker, named) DO UPDATE SET count = bounce.count + 1, last_at = now()
                """, blame.domain(), blame.marker(), blame.named())));
        metrics.counter("waymark.bounces", "blames", blamed.isEmpty() ? "other" : "us")
                .increment();
        return blamed;
    }

    List<BounceCount> recent() {
        return database.withHandle(sql -> sql.select(
                        "SELECT * FROM bounce WHERE last_at > now() - interval '30 days' ORDER BY last_at DESC")
                .map(ConstructorMapper.of(BounceCount.class))
                .list());
    }
}
