package io.waymark.core.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One reason for which a link is disabled.
 *
 * @param host the host that was taken down, for the kind {@code HOST}
 * @param reason what the owner is told
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Block(
        Kind kind, @Nullable String host, @Nullable String reason) {
    public static final Block OWNER = of(Kind.OWNER, null);
    public static final Block CAMPAIGN = of(Kind.CAMPAIGN, null);

    /** The action that set a block. A link shows the reason of the first kind that it has. */
    public enum Kind {
        /** A takedown of this link alone, by a moderator or by the threshold of reports. */
        @JsonProperty("link")
        LINK,
        /** A takedown by release 1.0, which stored no kind. */
        @JsonProperty("unrecorded-takedown")
        UNRECORDED_TAKEDOWN,
        /** A scan found the destination on a list. */
        @JsonProperty("list")
        LIST,
        @JsonProperty("host")
        HOST,
        @JsonProperty("account")
        ACCOUNT,
        /** The owner disabled this link. */
        @JsonProperty("owner")
        OWNER,
        /** Under release 1.0, the owner disabled this link or its campaign. */
        @JsonProperty("unrecorded-pause")
        UNRECORDED_PAUSE,
        @JsonProperty("campaign")
        CAMPAIGN;

        /** Whether only a moderator can lift it. */
        public boolean isTakedown() {
            return isAboutTheDestination() || this == HOST || this == ACCOUNT;
        }

        /** Whether it judges this link's own destination, so that clearing the destination lifts it. */
        public boolean isAboutTheDestination() {
            return this == LINK || this == UNRECORDED_TAKEDOWN || this == LIST;
        }
    }

    public static Block of(Kind kind, @Nullable String reason) {
        return new Block(kind, null, reason);
    }

    /** Whether one action lifts both, whatever their reasons. */
    boolean hasSourceOf(Block other) {
        return kind == other.kind && Objects.equals(host, other.host);
    }
}
