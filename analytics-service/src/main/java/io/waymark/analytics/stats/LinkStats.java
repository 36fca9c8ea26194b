package io.waymark.analytics.stats;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.waymark.tabular.CsvWriter;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** One link's stats. */
public record LinkStats(
        @Schema(examples = "go.example") String domain,

        @Schema(description = "The stored spelling.", examples = "spring")
        String code,

        @JsonUnwrapped Stats stats,

        @Schema(description = "Clicks by people over all time.")
        long totalClicks,

        long totalAutomated,
        @Schema(nullable = true) @Nullable Instant firstClickAt,
        @Schema(nullable = true) @Nullable Instant lastClickAt,

        @Schema(
                description =
                        "The total that an import brought; it is in no other figure. Null while it can't be read.",
                nullable = true)
        @Nullable
        Long importedClicks) {

    void writeTo(CsvWriter csv) {
        stats.writeTo(csv);
        csv.row("all-time", null, totalClicks, totalAutomated, null);
        csv.row("imported", null, importedClicks, null, null);
        csv.row("first-click", firstClickAt, null, null, null);
        csv.row("last-click", lastClickAt, null, null, null);
    }
}
