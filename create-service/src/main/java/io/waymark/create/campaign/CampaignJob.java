package io.waymark.create.campaign;

import io.vertx.mutiny.sqlclient.Row;
import io.waymark.create.database.Rows;
import java.time.Instant;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** How far an action on a campaign has come. */
public record CampaignJob(
        UUID id,
        String campaign,

        @Schema(enumeration = {"disable", "enable", "expire", "delete"})
        String action,

        @Schema(enumeration = {"running", "done", "failed"}) String state,

        @Schema(description = "The campaign's links when the job began.")
        long total,

        long processed,

        @Schema(description = "Those of the processed that were not so already.")
        long changed,

        @Schema(description = "Why it failed.", nullable = true) @Nullable
        String detail,

        Instant createdAt,
        @Schema(nullable = true) @Nullable Instant finishedAt) {

    static CampaignJob read(Row row) {
        return new CampaignJob(
                row.getUUID("id"),
                row.getString("campaign"),
                row.getString("action"),
                row.getString("state"),
                Math.max(row.getLong("total"), row.getLong("processed")),
                row.getLong("processed"),
                row.getLong("changed"),
                row.getString("detail"),
                Rows.instant(row, "created_at"),
                Rows.optionalInstant(row, "finished_at"));
    }
}
