package io.waymark.cli.transfer;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.Terminal;
import io.waymark.contract.link.ImportReport;
import io.waymark.tabular.links.ImportRow;
import java.io.Closeable;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds up the parts of an import. Failed rows are printed as they come, by their line in the user's file. */
final class ImportTally implements Closeable {
    private record Failure(long line, String detail) {}

    private final @Nullable JsonGenerator json;
    private long rows;
    private long imported;
    private long unchanged;
    private long failed;

    ImportTally(boolean asJson) throws IOException {
        json = asJson
                ? new ObjectMapper().createGenerator(System.out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                : null;
        if (json != null) {
            json.writeStartObject();
            json.writeArrayFieldStart("failed");
        }
    }

    void add(List<ImportRow> part, ImportReport report) throws IOException {
        rows += part.size();
        imported += report.imported();
        unchanged += report.unchanged();
        Stream<Failure> unreadable = part.stream()
                .flatMap(row -> Stream.ofNullable(row.fault()).map(fault -> new Failure(row.line(), fault)));
        Stream<Failure> refused = report.failed().stream()
                .map(failure -> new Failure(
                        part.get(Math.toIntExact(failure.line() - 1)).line(), failure.detail()));
        for (Failure failure : Stream.concat(unreadable, refused)
                .sorted(Comparator.comparingLong(Failure::line))
                .toList()) {
            failed++;
            if (json == null) {
                System.out.println(Terminal.plain("line " + failure.line() + ": " + failure.detail()));
            } else {
                json.writeObject(failure);
            }
        }
    }

    long rows() {
        return rows;
    }

    Exit finish(boolean dryRun) {
        if (json == null) {
            System.out.printf(
                    "%,d %s, %,d unchanged, %,d failed.%n",
                    imported, dryRun ? "would be imported" : "imported", unchanged, failed);
        }
        return failed == 0 ? Exit.DONE : Exit.SOME_ROWS_FAILED;
    }

    /** Even after a part that failed, the JSON is whole and counts what was done. */
    @Override
    public void close() throws IOException {
        if (json != null) {
            json.writeEndArray();
            json.writeNumberField("imported", imported);
            json.writeNumberField("unchanged", unchanged);
            json.close();
            System.out.println();
        }
    }
}
