package io.waymark.contract.link;

import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What an import did or, in a dry run, would do. The counts are of links: a Bitly row can hold two. */
public record ImportReport(
        long imported,

        @Schema(description = "Links that the workspace already has, with the same destination.")
        long unchanged,

        List<FailedRow> failed,

        @Schema(description = "The shortener that the column names point to.", examples = "Shlink")
        String source,

        @Schema(description = "Each field that was read, with the file's name for it.")
        Map<String, String> columns,

        List<String> ignoredColumns,
        boolean dryRun) {

    public record FailedRow(
            @Schema(description = "Counted from the file's first line.", examples = "7")
            long line,

            @Schema(examples = "code: 'spring' is taken on go.example.com.")
            String detail) {}
}
