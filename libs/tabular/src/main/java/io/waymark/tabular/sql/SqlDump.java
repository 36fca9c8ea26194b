package io.waymark.tabular.sql;

import com.google.common.base.Strings;
import com.google.common.collect.AbstractIterator;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.input.Texts;
import io.waymark.tabular.Header;
import io.waymark.tabular.Utf8Text;
import io.waymark.tabular.sql.SqlTokens.Kind;
import io.waymark.tabular.sql.SqlTokens.Token;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Streams the rows of one table from a dump by mysqldump or phpMyAdmin. The table is known by its columns, since its name may vary. An SQL parser would hold a whole statement, which can be as long as its table. */
public final class SqlDump extends AbstractIterator<SqlDump.Row> implements Closeable {
    /** NULL is an empty cell. A row is not {@code whole} if a text in it is not UTF-8, or it has the wrong number of cells. */
    public record Row(long line, Header header, List<String> cells, boolean whole) {
        public String get(String column) {
            int position = header.find(List.of(column));
            return position < 0 ? "" : cells.get(position);
        }
    }

    /** MySQL's own limit. */
    private static final int MOST_COLUMNS = 4_096;

    private static final Set<String> NOT_COLUMNS =
            Set.of("PRIMARY", "KEY", "UNIQUE", "INDEX", "FULLTEXT", "CONSTRAINT");

    private final SqlTokens tokens;
    private final List<String> wantedColumns;
    private Token token = new Token(Kind.MARK, ";");
    private @Nullable String table;
    private @Nullable Header created;

    /** Set while inside an INSERT into the table. */
    private @Nullable Header inserting;

    public SqlDump(Path file, String... wantedColumns) throws IOException {
        this.tokens = new SqlTokens(Files.newInputStream(file));
        this.wantedColumns = List.of(wantedColumns);
    }

    /** Known once the rows have been read. */
    public boolean hasTable() {
        return table != null;
    }

    @Override
    protected @Nullable Row computeNext() {
        try {
            while (inserting == null) {
                if (advance().kind() == Kind.END) {
                    return endOfData();
                }
                statement();
            }
            return row(inserting);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Ends at the statement's semicolon or, for an INSERT into the table, at its first row. */
    private void statement() throws IOException {
        boolean inserts = token.is("INSERT") || token.is("REPLACE");
        if (inserts || (token.is("CREATE") && inStatement().is("TABLE"))) {
            String name = "";
            while (!inStatement().is("(") && !token.is("VALUES") && !token.is(";")) {
                name = String.valueOf(token.value());
            }
            Header header = token.is("(") ? columns() : name.equals(table) ? created : null;
            if (header != null && wantedColumns.stream().allMatch(header::has)) {
                choose(name, inserts);
                created = inserts ? created : header;
                if (inserts && (token.is("VALUES") || inStatement().is("VALUES"))) {
                    inserting = header;
                    inStatement();
                    return;
                }
            }
        }
        while (!token.is(";")) {
            inStatement();
        }
    }

    private void choose(String name, boolean inserts) {
        if (table != null && (!inserts || !table.equals(name))) {
            throw new InvalidInputException(
                    "file",
                    "Two tables could be meant: " + table + ", " + name + ". Dump one installation's tables alone.");
        }
        table = name;
    }

    /** The first word of each item between the brackets. */
    private Header columns() throws IOException {
        List<String> names = new ArrayList<>();
        boolean first = true;
        for (int depth = 1; depth > 0; ) {
            inStatement();
            String word = String.valueOf(token.value());
            if (first && names.size() < MOST_COLUMNS && !NOT_COLUMNS.contains(word)) {
                names.add(Texts.truncate(word, 64, ""));
            }
            depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            first = depth == 1 && token.is(",");
        }
        return new Header(names);
    }

    private Row row(Header header) throws IOException {
        long line = tokens.line();
        int width = header.names().size();
        List<String> cells = new ArrayList<>();
        boolean whole = token.is("(");
        long length = 0;
        do {
            // The last token is the value: _binary 'a' has two.
            Token value = new Token(Kind.TEXT, null);
            while (!inStatement().is(",") && !token.is(")")) {
                value = token;
            }
            String cell = value.is("NULL") ? "" : value.value();
            length += cell == null ? 0 : cell.length();
            whole &= cell != null && cells.size() < width && length <= Utf8Text.LONGEST_ROW;
            if (cells.size() < width) {
                cells.add(length <= Utf8Text.LONGEST_ROW ? Strings.nullToEmpty(cell) : "");
            }
        } while (token.is(","));
        whole &= cells.size() == width;
        cells.addAll(Collections.nCopies(width - cells.size(), ""));
        if (inStatement().is(",")) {
            inStatement();
        } else {
            inserting = null;
            while (!token.is(";")) {
                inStatement();
            }
        }
        return new Row(line, header, cells, whole);
    }

    private Token inStatement() throws IOException {
        if (advance().kind() == Kind.END) {
            throw new InvalidInputException(
                    "file",
                    "The dump is cut off: it ends inside a statement, at line " + tokens.line() + ". Make it again.");
        }
        return token;
    }

    private Token advance() throws IOException {
        token = tokens.next();
        return token;
    }

    @Override
    public void close() throws IOException {
        tokens.close();
    }
}
