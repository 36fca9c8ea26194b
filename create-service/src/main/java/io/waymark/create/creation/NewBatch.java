package io.waymark.create.creation;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Describes a batch's body for OpenAPI. {@link Bodies} reads it an item at a time. */
public record NewBatch(
        @Schema(
                description = "For links that name none. With it, perRecipient defaults to true.",
                examples = "spring-sms")
        @Nullable
        String campaign,

        @Schema(required = true, maxItems = Bodies.MOST_LINKS)
        List<NewLink> links) {}
