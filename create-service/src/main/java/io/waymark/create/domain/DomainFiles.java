package io.waymark.create.domain;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.google.common.base.CharMatcher;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Policy;
import org.jspecify.annotations.Nullable;

/** The files that a domain serves as they are, so that apps can claim its links. */
record DomainFiles(
        @Nullable String appleAppSiteAssociation,
        @Nullable String assetLinks,
        @Nullable String robotsTxt) {
    static final DomainFiles NONE = new DomainFiles(null, null, null);

    /** Every redirect replica holds every domain's. */
    private static final int MOST_BYTES = 16 * 1024;

    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** Null for an empty one. */
    static @Nullable String text(String field, @Nullable String given) {
        if (given == null || given.isBlank()) {
            return null;
        }
        if (given.indexOf('\0') >= 0 || given.getBytes(UTF_8).length > MOST_BYTES) {
            throw new InvalidInputException(field, "Give text of up to 16 KB.");
        }
        // Editors add a byte order mark, which phones refuse.
        return CharMatcher.is('\uFEFF').trimLeadingFrom(given);
    }

    static @Nullable String json(String field, @Nullable String given, JsonNodeType type) {
        String text = text(field, given);
        try {
            if (text != null && JSON.readTree(text).getNodeType() != type) {
                throw new InvalidInputException(field, "This file must be one JSON " + Policy.spelling(type) + ".");
            }
        } catch (JsonProcessingException malformed) {
            throw new InvalidInputException(field, "This is not JSON: " + malformed.getOriginalMessage());
        }
        return text;
    }
}
