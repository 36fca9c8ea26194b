package io.waymark.contract.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A request for a link, as it was sent. */
@RecordBuilder
@JsonInclude(JsonInclude.Include.NON_NULL)
public record NewLink(
        @Schema(
                required = true,
                description = "https is assumed where there is no scheme.",
                examples = "https://example.com/spring")
        @Nullable
        String url,

        @Schema(description = "A chosen code. Any letter case reaches it.", examples = "spring") @Nullable
        String code,

        @Schema(description = "The default short domain if left out.") @Nullable
        String domain,

        @Schema(examples = "Spring sale") @Nullable String title,
        @Nullable List<String> tags,

        @Schema(format = "date-time", examples = "2030-09-04T10:00:00+03:00") @Nullable
        String expiresAt,

        @Schema(description = "Appends the visitor's query to the destination.") @Nullable
        Boolean forwardQuery,

        @Schema(
                description = "Whose value wins where a forwarded name is in the destination too.",
                enumeration = {"both", "visitor", "link"})
        @Nullable
        String onQueryClash,

        @Nullable String campaign,

        @Schema(description = "The sender's own id, such as a recipient's.") @Nullable
        String externalId,

        @Schema(description = "Never shared or kept in Redis, and wiped as it expires.") @Nullable
        Boolean perRecipient) {

    public static NewLinkBuilder with(LinkPatch options) {
        return NewLinkBuilder.builder()
                .title(options.title())
                .tags(options.tags())
                .expiresAt(options.expiresAt())
                .forwardQuery(options.forwardQuery())
                .onQueryClash(options.onQueryClash());
    }

    /** The fields that an edit can change too. */
    public LinkPatch options() {
        return LinkPatchBuilder.builder()
                .title(title)
                .tags(tags)
                .expiresAt(expiresAt)
                .forwardQuery(forwardQuery)
                .onQueryClash(onQueryClash)
                .build();
    }
}
