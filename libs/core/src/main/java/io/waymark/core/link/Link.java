package io.waymark.core.link;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.soabase.recordbuilder.core.RecordBuilder;
import io.waymark.core.code.ShortCode;
import io.waymark.core.url.Destination;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A link: the one definition for the table, the API, exports and archives. The migrations explain each column. As JSON it
 * is a line of an archive's table, where what is empty is left out.
 *
 * @param folded the code with its case folded, which is the key
 * @param status as stored; {@link #statusAt} is what people are told
 * @param url null once wiped, though an expired link keeps its fallback
 * @param recordedBlocks stored with {@code disabledBy} and {@code disabledReason}; {@link #blocks} reads all three
 */
@RecordBuilder
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Link(
        String domain,
        @JsonIgnore String folded,
        String code,
        LinkStatus status,
        @Nullable String url,
        @JsonUnwrapped Behaviour behaviour,
        @JsonInclude(NON_DEFAULT) boolean caseSensitive,
        String workspace,
        long version,
        @Nullable String createdBy,
        Instant createdAt,
        Instant updatedAt,
        @Nullable Instant expiresAt,
        @Nullable Instant retiresAt,
        @Nullable Instant unscannedSince,
        @Nullable String title,
        List<String> tags,
        @Nullable String campaign,
        @Nullable String externalId,
        @JsonInclude(NON_DEFAULT) long importedClicks,
        @JsonInclude(NON_DEFAULT) boolean perRecipient,
        @JsonInclude(NON_DEFAULT) boolean cleared,
        @JsonInclude(NON_DEFAULT) boolean goodRecord,
        @Nullable String disabledBy,
        @Nullable String disabledReason,
        @JsonProperty("blocks") @Nullable List<Block> recordedBlocks) {

    /** Fills in what JSON and a partial row leave out. */
    public Link {
        folded = folded == null && code != null ? ShortCode.fold(code) : folded;
        behaviour = requireNonNullElse(behaviour, Behaviour.PLAIN);
        tags = requireNonNullElse(tags, List.of());
    }

    /** A new link: active, and with no code until it is given one. */
    public static LinkBuilder draft(String domain, String workspace, Instant now) {
        // The database keeps microseconds.
        Instant created = now.truncatedTo(ChronoUnit.MICROS);
        return LinkBuilder.builder()
                .domain(domain)
                .code("")
                .caseSensitive(true)
                .workspace(workspace)
                .behaviour(Behaviour.PLAIN)
                .status(LinkStatus.ACTIVE)
                .version(1)
                .createdAt(created)
                .updatedAt(created);
    }

    public LinkBuilder toBuilder() {
        return LinkBuilder.builder(this);
    }

    public LinkName name() {
        return new LinkName(domain, code);
    }

    public LinkKey key() {
        return new LinkKey(domain, folded);
    }

    public LinkStatus statusAt(Instant now) {
        return status.at(now.toEpochMilli(), ServedLink.millis(expiresAt), ServedLink.millis(retiresAt));
    }

    /** Whether it leads nowhere any more. */
    @JsonIgnore
    public boolean isWiped() {
        return url == null && behaviour.fallbackUrl() == null;
    }

    /** Every place that it can lead to. All that is done to a destination is done to each. */
    public List<String> destinations() {
        return behaviour.destinationsWith(url);
    }

    /** Those of its rules, its split and its fallback. */
    public List<String> otherDestinations() {
        List<String> all = destinations();
        return url == null ? all : all.subList(1, all.size());
    }

    /** Whether release 1.0 would answer wrongly for it. */
    public boolean needsNewerRelease() {
        return behaviour.needsNewerRelease() || ShortCode.isNested(code);
    }

    @JsonIgnore
    public boolean isTakenDown() {
        return status == LinkStatus.DISABLED && blocks().hasTakedown();
    }

    /** Whether a spelling that folds as this link's code does reaches it. */
    public boolean isReachedBy(String spelling) {
        return !caseSensitive || code.equals(spelling);
    }

    public Blocks blocks() {
        return Blocks.ofRow(status, isWiped(), disabledBy, disabledReason, recordedBlocks);
    }

    /** Null once wiped, and for a destination such as {@code mailto:}. */
    public @Nullable String host() {
        return url == null ? null : Destination.stored(url).host();
    }

    /** Text about this link that may be stored: a copy of the destination would outlive the link's deletion. */
    public String withoutDestination(String text) {
        return destinations().stream()
                .sorted(Comparator.comparing(String::length).reversed())
                .reduce(text, (cleaned, destination) -> cleaned.replace(destination, "[the destination]"));
    }

    public Link withCode(ShortCode next, boolean matchesCase) {
        return toBuilder()
                .code(next.spelling())
                .folded(next.folded())
                .caseSensitive(matchesCase)
                .build();
    }

    /** With the block of an owner or a moderator who disables this one link. */
    public Link disabled(String by, @Nullable String reason) {
        return withBlocks(
                blocks().with(Block.of(by.equals(Blocks.BY_MODERATOR) ? Block.Kind.LINK : Block.Kind.OWNER, reason)));
    }

    /** Disabled while any is left. A wiped link stays as it ended. */
    public Link withBlocks(Blocks next) {
        LinkStatus unblocked = url == null ? LinkStatus.EXPIRED : LinkStatus.ACTIVE;
        return isWiped() || next.equals(blocks())
                ? this
                : toBuilder()
                        .status(next.isEmpty() ? unblocked : LinkStatus.DISABLED)
                        .disabledBy(next.disabledBy())
                        .disabledReason(next.disabledReason())
                        .recordedBlocks(next.recorded())
                        .build();
    }

    /** Without all that a person wrote, since any of it may be personal data. The code stays taken. An expired link keeps its fallback, since a poster outlives it. */
    public Link wiped(LinkStatus endedAs) {
        return toBuilder()
                .status(endedAs)
                .url(null)
                .behaviour(behaviour.wiped(endedAs == LinkStatus.EXPIRED && retiresAt == null))
                .title(null)
                .tags(List.of())
                .externalId(null)
                .disabledReason(null)
                .recordedBlocks(null)
                .unscannedSince(null)
                .build();
    }

    /** The same link as the next version of its row. */
    public Link revisedAt(Instant now) {
        return toBuilder().version(version + 1).updatedAt(now).build();
    }
}
