package io.waymark.console.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Streams;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import io.waymark.core.input.InvalidInputException;
import io.waymark.tabular.CsvReader;
import io.waymark.tabular.CsvRow;
import io.waymark.tabular.Header;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * An uploaded file with one recipient a row.
 *
 * @param destination where the rows go that name no destination, or nothing
 * @param idColumn the column that tells recipients apart, or nothing to look for a usual name
 */
record Recipients(Path file, String destination, String idColumn) {
    private static final List<String> URL_COLUMNS = List.of("url", "longUrl", "destination", "target");
    private static final List<String> ID_COLUMNS = List.of("externalId", "id", "recipientId", "customerId", "userId");
    /** These mark a header, but are personal data, so they become the id only when the sender asks for it. */
    private static final List<String> PERSONAL_COLUMNS = List.of("email", "phone", "mobile", "name", "recipient");

    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

    CsvReader open() throws IOException {
        InputStream bytes = Files.newInputStream(file);
        try {
            return CsvReader.open(bytes, this::isHeader, wanted());
        } catch (InvalidInputException unreadable) {
            bytes.close();
            throw unreadable;
        }
    }

    /** Reads the whole file, so that an unreadable one is refused before any link is made. */
    long count() throws IOException {
        try (CsvReader rows = open()) {
            if (!rows.hasNext()) {
                throw new InvalidInputException("file", "The file has a header but no recipients.");
            }
            Function<CsvRow, Map<String, String>> links = links(rows.header());
            return Streams.stream(rows).map(links).mapToLong(link -> 1).sum();
        }
    }

    /** Turns a row into what the API takes. A row with no id is known by its line. */
    Function<CsvRow, Map<String, String>> links(Header header) {
        int url = header.find(URL_COLUMNS);
        int id = header.find(idColumn.isEmpty() ? ID_COLUMNS : List.of(idColumn));
        if (url < 0 && destination.isEmpty()) {
            throw new InvalidInputException("url", "The file has no url column, so give one destination for everyone.");
        }
        return row -> Map.of(
                "url", row.cell(url).isBlank() ? destination : row.cell(url),
                "externalId", row.cell(id).isBlank() ? "line " + row.line() : row.cell(id));
    }

    /** The same for the same file and choices. */
    String fingerprint(String campaign, String domain) throws IOException {
        return Hashing.sha256()
                .newHasher()
                .putBytes(MoreFiles.asByteSource(file).hash(Hashing.sha256()).asBytes())
                .putString(String.join("\n", campaign, domain, destination, idColumn), UTF_8)
                .hash()
                .toString();
    }

    /** A spreadsheet that wrote the mark needs it to read the file back as UTF-8. */
    boolean hasByteOrderMark() throws IOException {
        return Arrays.equals(
                MoreFiles.asByteSource(file).slice(0, BYTE_ORDER_MARK.length).read(), BYTE_ORDER_MARK);
    }

    private boolean isHeader(Header header) {
        return idColumn.isEmpty()
                ? Stream.of(URL_COLUMNS, ID_COLUMNS, PERSONAL_COLUMNS)
                        .flatMap(List::stream)
                        .anyMatch(header::has)
                : header.has(idColumn);
    }

    private String wanted() {
        return "a column named "
                + (idColumn.isEmpty() ? "url, id, email or phone (name any other under Recipient column)" : idColumn);
    }
}
