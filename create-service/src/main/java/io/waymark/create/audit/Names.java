package io.waymark.create.audit;

import com.google.common.collect.Streams;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.create.storage.Database;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What people call accounts, keys and workspaces. */
@Singleton
public final class Names {
    private final Database database;

    Names(Database database) {
        this.database = database;
    }

    /** An id that has no name is left out. */
    public Uni<Map<String, String>> of(Stream<@Nullable String> ids) {
        String[] distinct = ids.filter(Objects::nonNull).distinct().toArray(String[]::new);
        if (distinct.length == 0) {
            return Uni.createFrom().item(new HashMap<>());
        }
        return database.query(
                        "SELECT id, name FROM unnest($1::text[]) AS id, name_of(id) AS name WHERE name IS NOT NULL",
                        Tuple.tuple().addArrayOfString(distinct))
                .map(rows -> Streams.stream(rows)
                        .collect(Collectors.toMap(row -> row.getString(0), row -> row.getString(1))));
    }
}
