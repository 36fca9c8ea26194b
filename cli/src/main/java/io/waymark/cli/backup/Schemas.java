package io.waymark.cli.backup;

import static java.util.Objects.requireNonNull;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Databases;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * A transaction on each database, opened within moments of one another. The mapping database's snapshot is the latest, so
 * it has every link that the others name, and every takedown that the audit log confirms.
 */
final class Schemas implements AutoCloseable {
    private static final List<Database> ORDER =
            List.of(Database.EXPORT, Database.ANALYTICS, Database.ABUSE, Database.MAPPING);

    private final Map<Database, Schema> open = new EnumMap<>(Database.class);

    Schemas(Databases databases) throws SQLException {
        try {
            for (Database database : ORDER) {
                open.put(database, new Schema(databases, database));
            }
        } catch (SQLException e) {
            close();
            throw e;
        }
    }

    Schema of(Database database) {
        return requireNonNull(open.get(database));
    }

    void commit() throws SQLException {
        for (Schema schema : open.values()) {
            schema.commit();
        }
    }

    @Override
    public void close() throws SQLException {
        for (Schema schema : open.values()) {
            schema.close();
        }
    }
}
