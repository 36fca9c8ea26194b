package io.waymark.core.link;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.soabase.recordbuilder.core.RecordBuilder;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import org.jspecify.annotations.Nullable;

/**
 * How a link answers, beyond leading to its {@code url}. The table, Redis, exports, imports and archives carry it whole, so a new
 * field needs no change there. Its default must be the way that links answered before it existed.
 *
 * @param forwardQuery whether a visitor's query is appended to the destination
 */
@RecordBuilder
public record Behaviour(
        @JsonInclude(NON_DEFAULT) boolean forwardQuery,
        @JsonInclude(NON_NULL) @Nullable QueryClash onQueryClash) {
    public static final Behaviour PLAIN = BehaviourBuilder.builder().build();
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Behaviour FORWARDING =
            PLAIN.toBuilder().forwardQuery(true).build();

    /** A default is held as null, so that it takes no room and equal behaviours are equal. */
    public Behaviour {
        onQueryClash = onQueryClash == QueryClash.BOTH ? null : onQueryClash;
    }

    public QueryClash queryClash() {
        return requireNonNullElse(onQueryClash, QueryClash.BOTH);
    }

    /** All that release 1.0 can express. Most links have one of these two, and share the object. */
    public static Behaviour basic(boolean forwardQuery) {
        return forwardQuery ? FORWARDING : PLAIN;
    }

    /** A field that this release doesn't know is refused: ignoring it could open a link that should be closed. */
    public static Behaviour decode(String json) {
        try {
            return Input.required("behaviour", JSON.readValue(json, Behaviour.class));
        } catch (JsonProcessingException unreadable) {
            throw new InvalidInputException(
                    "behaviour", "This is not a link's behaviour that this release knows: " + Input.quote(json));
        }
    }

    /** JSON, or null for a {@link #basic} one, which is stored as release 1.0 stored it. */
    public @Nullable String encode() {
        return needsNewerRelease() ? JSON.valueToTree(this).toString() : null;
    }

    /** Whether release 1.0 would answer wrongly for a link with this behaviour. */
    public boolean needsNewerRelease() {
        return !equals(basic(forwardQuery));
    }

    public BehaviourBuilder toBuilder() {
        return BehaviourBuilder.builder(this);
    }

    /** What a wiped link keeps. */
    Behaviour wiped() {
        return basic(forwardQuery);
    }
}
