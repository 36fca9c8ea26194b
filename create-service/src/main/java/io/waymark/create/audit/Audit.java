package io.waymark.create.audit;

import io.quarkus.hibernate.reactive.panache.Panache;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.create.storage.SqlValues;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Records who did what, in the transaction that does it. Nothing here may hold a destination, a title or an external id. */
public final class Audit {
    private static final String INSERT = """
            INSERT INTO audit_event (workspace, actor, actor_name, action, subject, detail)
            SELECT $1, $2, coalesce(name_of(who), who), $4, $5, $6 FROM cast($3 AS text) AS who""";

    /** {@code actor} is an account's id, {@code key:<id>}, or a part of Waymark. */
    public record Entry(String workspace, String actor, String action, String subject, String detail) {
        private Tuple values() {
            return Tuple.of(workspace, actor, actor, action, subject, detail);
        }
    }

    private Audit() {}

    public static Uni<Void> add(SqlClient tx, List<Entry> entries) {
        return SqlValues.executeEach(
                tx, INSERT, entries.stream().map(Entry::values).toList());
    }

    /** The same in a transaction on entities. */
    public static Uni<Void> add(String workspace, String actor, String action, String subject, String detail) {
        return Panache.getSession()
                .chain(session -> session.createNativeQuery(INSERT.replace('$', '?'))
                        .setParameter(1, workspace)
                        .setParameter(2, actor)
                        .setParameter(3, actor)
                        .setParameter(4, action)
                        .setParameter(5, subject)
                        .setParameter(6, detail)
                        .executeUpdate())
                .replaceWithVoid();
    }

    /** An event's detail: the names of the fields that differ, and never their values. Empty if none does. */
    public static <T> String changedFields(Map<String, Function<T, @Nullable Object>> fields, T before, T after) {
        return fields.entrySet().stream()
                .filter(field -> !Objects.equals(
                        field.getValue().apply(before), field.getValue().apply(after)))
                .map(Map.Entry::getKey)
                .collect(Collectors.joining(", "));
    }

    /** Takes a person's name out of all that they did. */
    public static Uni<Integer> forgetName(String account, String replacement) {
        return AuditEventRow.update("actorName = ?1 where actor = ?2", replacement, account);
    }
}
