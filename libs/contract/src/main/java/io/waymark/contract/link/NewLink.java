package io.waymark.contract.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import io.waymark.core.routing.RoutingRule;
import io.waymark.core.routing.SplitSide;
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

        @Schema(description = "Passes a longer path on: /code/a/b leads to the destination's path plus /a/b.") @Nullable
        Boolean forwardPath,

        @Schema(description = "Gives the destination the parameter wm_click, with which it can report a conversion.")
        @Nullable
        Boolean trackConversions,

        @Schema(description = "Up to 20. The first whose condition holds takes the visitor.", nullable = true) @Nullable
        List<RoutingRule> rules,

        @Schema(
                description = "Up to 10 sides, which take the place of url for visitors whom no rule took.",
                nullable = true)
        @Nullable
        List<SplitSide> split,

        @Schema(format = "date-time", description = "Until then the link is not open.", nullable = true) @Nullable
        String startsAt,

        @Schema(format = "password", description = "Visitors must give it. It is never shown.", nullable = true)
        @Nullable
        String password,

        @Schema(description = "After this many clicks in all, the link answers as an expired one.", nullable = true)
        @Nullable
        Long maxClicks,

        @Schema(description = "Where visitors go before startsAt, and after expiresAt or maxClicks.", nullable = true)
        @Nullable
        String fallbackUrl,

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
                .onQueryClash(options.onQueryClash())
                .forwardPath(options.forwardPath())
                .trackConversions(options.trackConversions())
                .rules(options.rules())
                .split(options.split())
                .startsAt(options.startsAt())
                .password(options.password())
                .maxClicks(options.maxClicks())
                .fallbackUrl(options.fallbackUrl());
    }

    /** The fields that an edit can change too. */
    public LinkPatch options() {
        return LinkPatchBuilder.builder()
                .title(title)
                .tags(tags)
                .expiresAt(expiresAt)
                .forwardQuery(forwardQuery)
                .onQueryClash(onQueryClash)
                .forwardPath(forwardPath)
                .trackConversions(trackConversions)
                .rules(rules)
                .split(split)
                .startsAt(startsAt)
                .password(password)
                .maxClicks(maxClicks)
                .fallbackUrl(fallbackUrl)
                .build();
    }
}
