package io.waymark.create.editing;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Changes to a link. A field that is left out stays; one that is null is cleared. */
public record LinkPatch(
        @Schema(examples = "https://example.com/summer") @Nullable
        String url,

        @Schema(nullable = true) @Nullable String title,
        @Schema(nullable = true) @Nullable List<String> tags,

        @Schema(format = "date-time", nullable = true, description = "Null gives the retention's default.") @Nullable
        String expiresAt,

        @Nullable Boolean forwardQuery) {}
