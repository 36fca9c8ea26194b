package io.waymark.contract.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What an import did or, in a dry run, would do. The counts are of links: a Bitly row can hold two. */
public record ImportReport(
        long imported,

        @Schema(description = "Links that the workspace already has, with the same destination.")
        long unchanged,

        List<FailedRow> failed,

        @Schema(description = "What was imported with a change, and what the file can't say.")
        List<Warning> warnings,

        @Schema(description = "The first few links, as they were read.")
        List<Sample> samples,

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
            String detail,

            @Schema(description = "The row's code or short link.", examples = "spring")
            String link) {}

    /** One with no line is about the whole file. */
    @Schema(name = "ImportWarning")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Warning(
            @Nullable Long line, String detail, @Nullable String link) {}

    @Schema(name = "ImportSample")
    public record Sample(
            String domain,
            String code,
            @Schema(nullable = true) @Nullable String url,
            @Schema(nullable = true) @Nullable String title,
            String status) {}
}
