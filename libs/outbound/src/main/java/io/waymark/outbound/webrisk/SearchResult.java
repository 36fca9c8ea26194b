package io.waymark.outbound.webrisk;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Locale;

/**
 * A reply of {@code uris:search}.
 *
 * @param expiresAt when Google's terms stop the answer from being used again
 */
record SearchResult(WebRisk.Answer answer, Instant expiresAt) {
    static final SearchResult UNANSWERED = new SearchResult(WebRisk.Answer.UNANSWERED, Instant.MIN);

    private static final ObjectMapper JSON = new ObjectMapper();

    static SearchResult read(int status, String body) {
        try {
            JsonNode reply = JSON.readTree(body);
            if (status != 200 || !reply.isObject()) {
                return UNANSWERED;
            }
            JsonNode type = reply.at("/threat/threatTypes/0");
            if (type.isMissingNode()) {
                return new SearchResult(WebRisk.Answer.CLEAN, Instant.MAX);
            }
            String threat = type.asText().toLowerCase(Locale.ROOT).replace('_', ' ');
            return new SearchResult(new WebRisk.Answer(true, threat), expiry(reply.at("/threat/expireTime")));
        } catch (IOException notJson) {
            return UNANSWERED;
        }
    }

    boolean isValidAt(Instant now) {
        return now.isBefore(expiresAt);
    }

    /** A listing with no readable expiry is used once. */
    private static Instant expiry(JsonNode expireTime) {
        try {
            return Instant.parse(expireTime.asText());
        } catch (DateTimeParseException unreadable) {
            return Instant.MIN;
        }
    }
}
