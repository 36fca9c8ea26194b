package io.waymark.analytics.stats;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.waymark.tabular.CsvWriter;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** One campaign's stats. */
public record CampaignStats(
        @Schema(examples = "spring-sale") String campaign,
        @JsonUnwrapped Stats stats,

        @Schema(description = "The links made for it. Null while that can't be read.", nullable = true) @Nullable
        Long links,

        @Schema(description = "How many of them a person has clicked, at any time.")
        long linksClicked) {

    void writeTo(CsvWriter csv) {
        stats.writeTo(csv);
        csv.row("links", links, null, null, null);
        csv.row("links-clicked", linksClicked, null, null, null);
    }
}
