package io.waymark.create.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.waymark.core.link.Block;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** A link as the API shows it. */
@Schema(name = "Link")
public record LinkView(
        @Schema(examples = "go.example") String domain,
        @Schema(examples = "x7Kq2Pd") String code,
        @Schema(examples = "https://go.example/x7Kq2Pd") String shortUrl,

        @Schema(description = "Null once wiped.", nullable = true, examples = "https://example.com/spring") @Nullable
        String url,

        @Schema(enumeration = {"active", "disabled", "expired", "deleted"})
        String status,

        Instant createdAt,
        Instant updatedAt,
        @Schema(nullable = true) @Nullable Instant expiresAt,

        @Schema(description = "When a sunset ends it.", nullable = true) @Nullable
        Instant retiresAt,

        @Schema(nullable = true) @Nullable String title,
        List<String> tags,
        @Schema(nullable = true) @Nullable String campaign,
        @Schema(nullable = true) @Nullable String externalId,
        boolean forwardQuery,
        boolean perRecipient,

        @Schema(description = "False for a chosen code, which any letter case reaches.")
        boolean caseSensitive,

        @Schema(description = "owner or moderator.", nullable = true) @Nullable
        String disabledBy,

        @Schema(nullable = true) @Nullable String disabledReason,

        @Schema(description = "Every reason for which it is disabled. It is active again once all are lifted.")
        List<Block> blocks,

        @Schema(description = "The total that came with an import.")
        long importedClicks,

        @Schema(description = "Rises with every change. In quotes, it is the ETag.")
        long version,

        @Schema(description = "Only in the answer to an anonymous creation: the bearer token that manages this link.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        String secret) {

    /** The answer, with its ETag. */
    public RestResponse.ResponseBuilder<LinkView> respond(RestResponse.Status httpStatus) {
        return RestResponse.ResponseBuilder.create(httpStatus, this).header("ETag", "\"" + version + "\"");
    }
}
