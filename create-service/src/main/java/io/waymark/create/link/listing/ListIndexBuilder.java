package io.waymark.create.link.listing;

import io.quarkus.runtime.StartupEvent;
import io.waymark.create.link.ReadModel;
import io.waymark.create.storage.Database;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jboss.logging.Logger;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * Builds the {@link ListIndexes} while the service runs, so that no upgrade waits for them and no write is held up. It
 * keeps looking, because a crash leaves an index invalid and the move to Citus changes the table.
 */
@Singleton
final class ListIndexBuilder {
    private static final Logger LOG = Logger.getLogger(ListIndexBuilder.class);
    private static final Duration PAUSE = Duration.ofSeconds(5);

    /** A lock would not do: a pooler keeps none between transactions, and a build outlives a replica that is killed. */
    private static final String OTHER_BUILDS = """
            SELECT count(*) FROM pg_stat_activity
            WHERE datname = current_database() AND state = 'active' AND query ~* '^(CREATE|DROP) INDEX CONCURRENTLY'""";

    private final Database database;
    private final Jdbi jdbi;

    ListIndexBuilder(Database database, Jdbi jdbi) {
        this.database = database;
        this.jdbi = jdbi;
    }

    void start(@Observes StartupEvent start, Workers workers) {
        workers.drain("list-indexes", PAUSE, this::step);
    }

    /** Over JDBC, since the service's own pool ends a long statement. */
    private boolean step() {
        String table = database.read(ReadModel::listTable).await().indefinitely();
        try (Handle handle = jdbi.open()) {
            if (handle.createQuery(OTHER_BUILDS).mapTo(Long.class).one() > 0) {
                return false;
            }
            Optional<String> statement = nextStatement(handle, table);
            statement.ifPresent(sql -> {
                LOG.infof("Preparing the indexes for lists: %s", sql);
                handle.execute(sql);
            });
            return statement.isPresent();
        }
    }

    private static Optional<String> nextStatement(Handle handle, String table) {
        for (Map.Entry<String, String> index : ListIndexes.of(table).entrySet()) {
            Optional<Boolean> valid = validity(handle, index.getKey());
            if (valid.isEmpty()) {
                return Optional.of("CREATE INDEX CONCURRENTLY IF NOT EXISTS %s ON %s %s"
                        .formatted(index.getKey(), table, index.getValue()));
            }
            if (!valid.get()) {
                return Optional.of(drop(index.getKey()));
            }
        }
        String replaced = ListIndexes.replaced(table);
        return validity(handle, replaced).map(exists -> drop(replaced));
    }

    /** Empty if there is no such index. */
    private static Optional<Boolean> validity(Handle handle, String index) {
        return handle.select("SELECT indisvalid FROM pg_index WHERE indexrelid = to_regclass(?)", index)
                .mapTo(Boolean.class)
                .findOne();
    }

    private static String drop(String index) {
        return "DROP INDEX CONCURRENTLY IF EXISTS " + index;
    }
}
