package io.waymark.create.importing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.waymark.contract.link.ImportReport;
import io.waymark.core.link.Link;
import io.waymark.tabular.links.ColumnLayout;
import io.waymark.tabular.links.ImportRow;
import io.waymark.tabular.links.LinkSource;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What became of an import's rows so far. */
final class Findings {
    private static final int SAMPLES = 5;

    private final List<ImportReport.FailedRow> failed = new ArrayList<>();
    private final List<ImportReport.Warning> warnings = new ArrayList<>();
    private final List<ImportReport.Sample> samples = new ArrayList<>();
    private long imported;
    private long unchanged;

    void imported(ImportRow row, Link link, List<String> changes, Instant now) {
        imported++;
        changes.stream().distinct().limit(5).forEach(change -> warn(row, change));
        if (samples.size() < SAMPLES) {
            samples.add(new ImportReport.Sample(
                    link.domain(),
                    link.code(),
                    link.url(),
                    link.title(),
                    link.statusAt(now).spelling()));
        }
    }

    void unchanged() {
        unchanged++;
    }

    void fail(ImportRow row, String why) {
        failed.add(new ImportReport.FailedRow(row.line(), why, row.name()));
    }

    void warn(ImportRow row, String detail) {
        warnings.add(new ImportReport.Warning(row.line(), detail, row.name()));
    }

    long importedCount() {
        return imported;
    }

    /** {@code layout} is null for a file with no rows. */
    ImportReport report(@Nullable ColumnLayout layout, ImportOptions options) {
        LinkSource source =
                layout == null ? requireNonNullElse(options.source(), LinkSource.OTHER) : options.sourceOf(layout);
        failed.sort(Comparator.comparingLong(ImportReport.FailedRow::line));
        warnings.sort(Comparator.comparing(warning -> requireNonNull(warning.line())));
        Stream<ImportReport.Warning> ofFile = Stream.ofNullable(layout)
                .flatMap(columns -> columns.caution(source).stream())
                .map(caution -> new ImportReport.Warning(null, caution, null));
        return new ImportReport(
                imported,
                unchanged,
                failed,
                Stream.concat(ofFile, warnings.stream()).toList(),
                samples,
                source.title(),
                layout == null ? Map.of() : layout.used(),
                layout == null ? List.of() : layout.ignored(),
                options.dryRun());
    }
}
