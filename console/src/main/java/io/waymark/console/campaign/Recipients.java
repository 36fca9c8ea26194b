package io.waymark.console.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import io.waymark.contract.link.NewLink;
import io.waymark.contract.link.NewLinkBuilder;
import io.waymark.core.input.InvalidInputException;
import io.waymark.tabular.Header;
import io.waymark.tabular.MissingHeaderException;
import io.waymark.tabular.TableReader;
import io.waymark.tabular.TableRow;
import io.waymark.tabular.links.RecipientColumns;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * An uploaded file with one recipient a row.
 *
 * @param destination where the rows go that name no destination, or nothing
 * @param idColumn the column that tells recipients apart, or nothing to look for a usual name
 * @param domain the short domain, or nothing for the default one
 */
record Recipients(Path file, String destination, String idColumn, String domain) {
    TableReader open() throws IOException {
        return TableReader.open(file, this::isHeader, wanted());
    }

    /** For a header that has no usual name. A title above it has one cell, so the first row of several is taken for it. */
    TableReader guessHeader() throws IOException {
        try {
            return TableReader.open(file, header -> header.names().size() > 1, wanted());
        } catch (MissingHeaderException oneColumn) {
            return TableReader.open(file, header -> !header.names().isEmpty(), wanted());
        }
    }

    /** Turns a row into what the API takes. A row with no id is known by its line. */
    Function<TableRow, NewLink> links(Header header) {
        int url = header.find(RecipientColumns.URL);
        int id = header.find(idColumn.isEmpty() ? RecipientColumns.ID : List.of(idColumn));
        if (url < 0 && destination.isEmpty()) {
            throw new InvalidInputException("url", "The file has no url column, so give one destination for everyone.");
        }
        return row -> NewLinkBuilder.builder()
                .url(row.cell(url).isBlank() ? destination : row.cell(url))
                .externalId(row.cell(id).isBlank() ? "line " + row.line() : row.cell(id))
                .domain(Strings.emptyToNull(domain))
                .build();
    }

    /** The same for the same file and choices. */
    String fingerprint(String campaign) throws IOException {
        return Hashing.sha256()
                .newHasher()
                .putBytes(MoreFiles.asByteSource(file).hash(Hashing.sha256()).asBytes())
                .putString(String.join("\n", campaign, domain, destination, idColumn), UTF_8)
                .hash()
                .toString();
    }

    private boolean isHeader(Header header) {
        return idColumn.isEmpty() ? RecipientColumns.anyIn(header) : header.has(idColumn);
    }

    private String wanted() {
        return "a column named "
                + (idColumn.isEmpty() ? "url, id, email or phone (name any other under Recipient column)" : idColumn);
    }
}
