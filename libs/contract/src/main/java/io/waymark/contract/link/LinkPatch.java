package io.waymark.contract.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Changes to a link. A field that is left out stays; one that is null is cleared. */
@RecordBuilder
@JsonInclude(JsonInclude.Include.NON_NULL)
public record LinkPatch(
        @Schema(examples = "https://example.com/summer") @Nullable
        String url,

        @Schema(nullable = true) @Nullable String title,
        @Schema(nullable = true) @Nullable List<String> tags,

        @Schema(format = "date-time", nullable = true, description = "Null gives the retention's default.") @Nullable
        String expiresAt,

        @Nullable Boolean forwardQuery,

        @Schema(
                description = "Whose value wins where a forwarded name is in the destination too.",
                enumeration = {"both", "visitor", "link"})
        @Nullable
        String onQueryClash) {}
