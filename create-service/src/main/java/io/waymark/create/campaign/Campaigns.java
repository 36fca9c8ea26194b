package io.waymark.create.campaign;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Row;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.api.problem.ProblemType;
import io.waymark.create.database.Database;
import io.waymark.create.database.Rows;
import io.waymark.create.link.LinkFields;
import io.waymark.create.listing.Cursor;
import io.waymark.create.listing.Page;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The campaigns that links have named. */
@Singleton
final class Campaigns {
    /** {@code links} counts all that were made in it, deleted ones too. */
    public record Campaign(String name, long links, Instant createdAt) {}

    private final Database database;

    Campaigns(Database database) {
        this.database = database;
    }

    Uni<Campaign> require(String workspace, String name) {
        return find(workspace, name)
                .map(found -> found.orElseThrow(() -> ProblemType.NOT_FOUND
                        .with("This workspace has no campaign of that name.")
                        .exception()));
    }

    Uni<Optional<Campaign>> find(String workspace, String name) {
        return database.query(
                        "SELECT * FROM campaign WHERE workspace = $1 AND name = $2",
                        Tuple.of(workspace, LinkFields.campaign(name)))
                .map(rows -> Rows.first(rows, Campaigns::read));
    }

    Uni<Page<Campaign>> list(String workspace, @Nullable Cursor after, int size) {
        String sql = """
                SELECT * FROM campaign WHERE workspace = $1 AND ($2::timestamptz IS NULL OR (created_at, name) < ($2, $3))
                ORDER BY created_at DESC, name DESC LIMIT $4""";
        Tuple arguments = Tuple.of(
                workspace,
                after == null ? null : Rows.timestamp(after.time()),
                after == null ? "" : after.name(),
                size + 1);
        return database.query(sql, arguments)
                .map(rows -> Page.of(
                        Rows.list(rows, Campaigns::read), size, last -> new Cursor(last.createdAt(), last.name(), "")));
    }

    private static Campaign read(Row row) {
        return new Campaign(row.getString("name"), row.getLong("links"), Rows.instant(row, "created_at"));
    }
}
