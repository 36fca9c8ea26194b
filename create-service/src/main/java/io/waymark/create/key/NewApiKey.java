package io.waymark.create.key;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A request for an API key. */
public record NewApiKey(
        @Schema(required = true, examples = "SMS gateway") @Nullable
        String name,

        @Schema(required = true, description = "Any of read, create and manage. None implies another.") @Nullable
        List<String> scopes,

        @Schema(format = "date-time", description = "Never, if left out.") @Nullable
        String expiresAt) {}
