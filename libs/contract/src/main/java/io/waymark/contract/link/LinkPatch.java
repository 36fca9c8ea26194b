package io.waymark.contract.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.Streams;
import io.soabase.recordbuilder.core.RecordBuilder;
import io.waymark.core.routing.RoutingRule;
import io.waymark.core.routing.SplitSide;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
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
        String fallbackUrl) {
    /** The destinations beside {@code url}, as they were sent. */
    public List<String> otherDestinations() {
        if (rules == null && split == null && fallbackUrl == null) {
            return List.of();
        }
        return Streams.concat(
                        Stream.ofNullable(rules)
                                .flatMap(List::stream)
                                .filter(Objects::nonNull)
                                .map(RoutingRule::url),
                        Stream.ofNullable(split)
                                .flatMap(List::stream)
                                .filter(Objects::nonNull)
                                .map(SplitSide::url),
                        Stream.ofNullable(fallbackUrl))
                .filter(Objects::nonNull)
                // Past any link's limit, which then refuses it.
                .limit(MOST_DESTINATIONS)
                .toList();
    }

    private static final int MOST_DESTINATIONS = 31;
}
