package io.waymark.create.link;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.link.Link;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.SqlValues;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.DELETE;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Keeps where a link led when it was taken down, whatever its owner then deletes. A restore drops it. */
@Singleton
public final class TakedownEvidence {
    private static final String INSERT = """
            INSERT INTO takedown_evidence (domain, code, workspace, created_by, url, reason) VALUES ($1, $2, $3, $4, $5, $6)
            ON CONFLICT (domain, code) DO NOTHING""";
    private static final String DELETE = "DELETE FROM takedown_evidence WHERE domain = $1 AND code = $2";

    /** What a takedown leaves behind. */
    @ConfigMapping(prefix = "waymark.takedowns")
    interface Settings {
        /** How long moderators can see the destination of a link that was taken down and then wiped. */
        @WithDefault("180d")
        Duration evidenceRetention();
    }

    private final Duration retention;

    TakedownEvidence(Settings settings) {
        this.retention = settings.evidenceRetention();
    }

    public Duration retention() {
        return retention;
    }

    void start(@Observes StartupEvent start, Workers workers, Database database, Clock clock) {
        workers.every(
                "evidence-retention",
                Duration.ofMinutes(10),
                () -> database.queryAndWait(
                        "DELETE FROM takedown_evidence WHERE taken_at < $1",
                        clock.instant().minus(retention)));
    }

    /** The link's own row is evidence while it lasts, so a wipe adds one where release 1.0 took the link down. */
    static Uni<Void> follow(SqlClient tx, List<Change> changes) {
        List<Tuple> kept = new ArrayList<>();
        List<Tuple> dropped = new ArrayList<>();
        for (Change change : changes) {
            Link link = change.after().isWiped() ? change.before() : change.after();
            if (link.isTakenDown() && !link.isWiped()) {
                kept.add(Tuple.of(
                        link.domain(),
                        link.code(),
                        link.workspace(),
                        link.createdBy(),
                        String.join("\n", link.destinations()),
                        link.disabledReason()));
            } else if (change.before().isTakenDown() && !link.isWiped()) {
                dropped.add(Tuple.of(link.domain(), link.code()));
            }
        }
        return SqlValues.executeEach(tx, INSERT, kept).chain(() -> SqlValues.executeEach(tx, DELETE, dropped));
    }
}
