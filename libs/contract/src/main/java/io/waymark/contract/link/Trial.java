package io.waymark.contract.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A made-up visitor. What is left out is unknown, and meets no condition. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Trial(
        @Schema(description = "As in a rule.", examples = "ios") @Nullable
        String device,

        @Schema(description = "As in a rule.") @Nullable String browser,

        @Schema(description = "A language, or a whole Accept-Language header.", examples = "de-AT") @Nullable
        String language,

        @Schema(examples = "DE") @Nullable String country,
        @Nullable String city,

        @Schema(description = "An IP address, for networks and for the side of a split. It is not located.") @Nullable
        String address,

        @Schema(description = "The short link's query, without its question mark.") @Nullable
        String query,

        @Schema(format = "date-time", description = "Now, if left out.") @Nullable
        String at) {

    /** Where the visitor would go, and why. */
    @Schema(name = "TrialResult")
    public record Result(
            @Schema(
                    enumeration = {"redirect", "guarded", "fallback", "notice", "not-open", "paused", "warning", "gone"
                    },
                    description = "guarded is a redirect after the password, or after a click is taken.")
            String outcome,

            @Schema(nullable = true) @Nullable String url,

            @Schema(description = "The name that stats would count the click under.", nullable = true) @Nullable
            String route,

            @Schema(
                    enumeration = {"rule", "split", "link"},
                    description = "What chose the destination.")
            String chosenBy,

            @Schema(description = "The rules that were tried and did not hold, in order.")
            List<SkippedRule> skipped) {}

    public record SkippedRule(
            String name,

            @Schema(description = "The first part of its condition that did not hold.", examples = "country")
            String unmet) {}
}
