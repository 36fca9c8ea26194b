package io.waymark.cli.importing;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonGenerator;
import com.google.common.base.Strings;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.Terminal;
import io.waymark.contract.http.ContractJson;
import io.waymark.contract.link.ImportReport;
import io.waymark.contract.link.ImportReport.FailedRow;
import io.waymark.contract.link.ImportReport.Warning;
import io.waymark.contract.stats.StatsApi;
import io.waymark.tabular.links.ImportRow;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds up the parts of an import. Failed rows are printed as they come, by their line in the user's file. */
final class ImportTally implements Closeable {
    /** Standard error has them all. */
    private static final int MOST_WARNINGS_IN_JSON = 10_000;

    private final @Nullable JsonGenerator json;
    private final List<Warning> warnings = new ArrayList<>();
    private StatsApi.@Nullable VisitImportReport visits;
    private long rows;
    private long imported;
    private long unchanged;
    private long failed;
    private long warned;

    ImportTally(boolean asJson) throws IOException {
        json = asJson
                ? ContractJson.MAPPER.createGenerator(System.out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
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
        part.forEach(row -> row.shortcut().ifPresent(detail -> warn(new Warning(row.line(), detail, row.name()))));
        // A server of release 1.0 sends none. Those about the whole file have been said.
        for (Warning warning : requireNonNullElse(report.warnings(), List.<Warning>of())) {
            if (warning.line() != null) {
                ImportRow row = part.get(Math.toIntExact(warning.line() - 1));
                warn(new Warning(row.line(), warning.detail(), row.name()));
            }
        }
        Stream<FailedRow> unreadable = part.stream()
                .flatMap(row ->
                        Stream.ofNullable(row.fault()).map(fault -> new FailedRow(row.line(), fault, row.name())));
        Stream<FailedRow> refused = report.failed().stream().map(failure -> {
            ImportRow row = part.get(Math.toIntExact(failure.line() - 1));
            return new FailedRow(row.line(), failure.detail(), row.name());
        });
        for (FailedRow failure : Stream.concat(unreadable, refused)
                .sorted(Comparator.comparingLong(FailedRow::line))
                .toList()) {
            failed++;
            if (json == null) {
                System.out.println(Terminal.plain(ofRow(failure.line(), failure.detail(), failure.link())));
            } else {
                json.writeObject(failure);
            }
        }
    }

    void warn(String detail) {
        warn(new Warning(null, detail, null));
    }

    private void warn(Warning warning) {
        Long line = warning.line();
        System.err.println(Terminal.plain(
                "Warning: " + (line == null ? warning.detail() : ofRow(line, warning.detail(), warning.link()))));
        if (warned++ < MOST_WARNINGS_IN_JSON) {
            warnings.add(warning);
        }
    }

    private static String ofRow(long line, String detail, @Nullable String link) {
        return "line " + line + ": " + detail + (Strings.isNullOrEmpty(link) ? "" : " [" + link + "]");
    }

    long rows() {
        return rows;
    }

    Exit finish(boolean dryRun) {
        if (json == null) {
            System.out.printf(
                    "%,d %s, %,d unchanged, %,d failed.%s%n",
                    imported,
                    dryRun ? "would be imported" : "imported",
                    unchanged,
                    failed,
                    warned == 0 ? "" : " Warnings: %,d.".formatted(warned));
        }
        return failed == 0 ? Exit.DONE : Exit.SOME_ROWS_FAILED;
    }

    void visits(StatsApi.VisitImportReport report) {
        visits = report;
        if (json == null) {
            System.out.printf(
                    "Visits: %,d imported, %,d here already, %,d of links that are not here, %,d with no usable time.%n",
                    report.imported(), report.duplicates(), report.unknownLinks(), report.badTimes());
        }
    }

    /** Even after a part that failed, the JSON is whole and counts what was done. */
    @Override
    public void close() throws IOException {
        if (json != null) {
            json.writeEndArray();
            json.writeObjectField("warnings", warnings);
            json.writeNumberField("imported", imported);
            json.writeNumberField("unchanged", unchanged);
            json.writeObjectField("visits", visits);
            json.close();
            System.out.println();
        }
    }
}
