package io.waymark.create.ownership;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A workspace's claim on a name, or a bound domain.
 *
 * @param workspace null for a shared domain
 * @param token null where an operator vouched for it
 * @param finding what the last look at DNS expected and found, if that is worth telling
 * @param seenHere whether DNS has led straight to us since it was given up
 */
record Domain(
        String name,
        @Nullable String workspace,
        Status status,
        @Nullable String token,
        @Nullable String finding,
        @Nullable Instant checkedAt,
        boolean seenHere,
        @Nullable Instant awaySince,
        @Nullable String homeUrl,
        @Nullable String notFoundUrl,
        @Nullable String tlsSecret,
        Instant createdAt) {

    public enum Status {
        PENDING,
        VERIFIED,
        LAPSED,
        RELEASING;

        @JsonValue
        public String spelling() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static final String CHALLENGE_LABEL = "_waymark-challenge.";

    String challengeName() {
        return CHALLENGE_LABEL + name;
    }

    boolean isShared() {
        return workspace == null;
    }
}
