package io.waymark.contract.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.Block;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.core.routing.RoutingRule;
import io.waymark.core.routing.SplitSide;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A link as the API shows it. */
@Schema(name = "Link")
@RecordBuilder
public record LinkView(
        @Schema(examples = "go.example") String domain,
        @Schema(examples = "x7Kq2Pd") String code,
        @Schema(examples = "https://go.example/x7Kq2Pd") String shortUrl,

        @Schema(description = "Null once wiped.", nullable = true, examples = "https://example.com/spring") @Nullable
        String url,

        @Schema(enumeration = {"active", "disabled", "expired", "deleted"})
        String status,

        @Schema(description = "An account's id, or key:<id>. Null for a link of release 1.0.", nullable = true)
        @Nullable
        String createdBy,

        @Schema(description = "That person's or key's name.") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        String createdByName,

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
        @Schema(enumeration = {"both", "visitor", "link"}) String onQueryClash,
        boolean forwardPath,
        boolean trackConversions,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<RoutingRule> rules,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<SplitSide> split,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Instant startsAt,
        boolean hasPassword,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long maxClicks,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long clicksLeft,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String fallbackUrl,

        @Schema(description = "What won't work as it was asked for, such as a rule by country where none can be told.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        List<String> warnings,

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

    /** The link as it stands at this time. */
    public static LinkViewBuilder of(Link link, String shortUrl, Instant now) {
        Behaviour behaviour = link.behaviour();
        Long maxClicks = behaviour.maxClicks();
        return LinkViewBuilder.builder()
                .domain(link.domain())
                .code(link.code())
                .shortUrl(shortUrl)
                .url(link.url())
                .status(link.statusAt(now).spelling())
                .createdBy(link.createdBy())
                .createdAt(link.createdAt())
                .updatedAt(link.updatedAt())
                .expiresAt(link.expiresAt())
                .retiresAt(link.retiresAt())
                .title(link.title())
                .tags(link.tags())
                .campaign(link.campaign())
                .externalId(link.externalId())
                .forwardQuery(behaviour.forwardQuery())
                .onQueryClash(behaviour.queryClash().spelling())
                .forwardPath(behaviour.forwardPath())
                .trackConversions(behaviour.trackConversions())
                .rules(behaviour.rules().isEmpty() ? null : behaviour.rules())
                .split(behaviour.split().isEmpty() ? null : behaviour.split())
                .startsAt(behaviour.startsAt())
                .hasPassword(behaviour.passwordHash() != null)
                .maxClicks(maxClicks)
                .clicksLeft(maxClicks == null ? null : Long.valueOf(Math.max(0, maxClicks - behaviour.clicksUsed())))
                .fallbackUrl(behaviour.fallbackUrl())
                .perRecipient(link.perRecipient())
                .caseSensitive(link.caseSensitive())
                .disabledBy(link.disabledBy())
                .disabledReason(link.disabledReason())
                .blocks(link.blocks().all())
                .importedClicks(link.importedClicks())
                .version(link.version());
    }

    public LinkName name() {
        return new LinkName(domain, code);
    }

    public String etag() {
        return "\"" + version + "\"";
    }
}
