package io.waymark.create.link.listing;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Row;
import io.vertx.mutiny.sqlclient.RowSet;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A piece of SQL with a {@code ?} for each of its arguments, so that pieces can be combined in any order. */
record Fragment(String text, List<Object> arguments) {
    /** A value that is itself a fragment takes the place of its {@code ?}. Any other is bound. */
    static Fragment sql(String template, Object... values) {
        String[] parts = template.split("\\?", -1);
        StringBuilder text = new StringBuilder(parts[0]);
        List<Object> arguments = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            Fragment value = values[i] instanceof Fragment nested ? nested : new Fragment("?", List.of(values[i]));
            text.append(value.text).append(parts[i + 1]);
            arguments.addAll(value.arguments);
        }
        return new Fragment(text.toString(), arguments);
    }

    /** In parentheses, as each of the parts is. */
    static Fragment join(String operator, List<Fragment> parts) {
        return new Fragment(
                parts.stream().map(Fragment::text).collect(Collectors.joining(") " + operator + " (", "((", "))")),
                parts.stream().flatMap(part -> part.arguments.stream()).toList());
    }

    Uni<RowSet<Row>> execute(SqlClient client) {
        String[] parts = text.split("\\?", -1);
        StringBuilder numbered = new StringBuilder(parts[0]);
        for (int i = 1; i < parts.length; i++) {
            numbered.append('$').append(i).append(parts[i]);
        }
        return client.preparedQuery(numbered.toString()).execute(Tuple.from(arguments));
    }
}
