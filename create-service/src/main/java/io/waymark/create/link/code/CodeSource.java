package io.waymark.create.link.code;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import java.util.List;

/** A strategy's supply of candidates. None is known to be free: the unique constraint decides. */
interface CodeSource {
    /** {@code count} codes of at least {@code length} symbols. */
    Uni<List<String>> draw(SqlClient tx, int count, int length);
}
