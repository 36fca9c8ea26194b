package io.waymark.create.key;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Row;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.api.access.Caller;
import io.waymark.api.access.KeyDirectory;
import io.waymark.api.access.KeyGrant;
import io.waymark.api.access.Permission;
import io.waymark.create.database.Database;
import io.waymark.create.database.Rows;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Looks keys up for authentication. It runs before any route, on whatever thread, so it uses no Hibernate session. */
@Singleton
final class StoredKeys implements KeyDirectory {
    private final Database database;

    StoredKeys(Database database) {
        this.database = database;
    }

    @Override
    public Uni<Optional<KeyGrant>> find(String key) {
        return database.query("SELECT * FROM api_key WHERE key_hash = $1", Tuple.of(ApiKey.hashOf(key)))
                .map(rows -> Rows.first(rows, StoredKeys::grant));
    }

    private static KeyGrant grant(Row row) {
        return new KeyGrant(
                row.getUUID("id").toString(),
                row.getString("workspace"),
                ApiKey.split(row.getString("scopes"), Permission.class),
                ApiKey.split(row.getString("traits"), Caller.Trait.class),
                Rows.optionalInstant(row, "expires_at"));
    }
}
