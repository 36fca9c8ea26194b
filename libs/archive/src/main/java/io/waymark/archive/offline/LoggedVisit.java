package io.waymark.archive.offline;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.archive.table.ArchiveJson;
import io.waymark.core.url.PathSegment;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A line of the access log that an archive's nginx or Caddy writes. */
record LoggedVisit(Instant time, String host, String method, String uri, int status, String userAgent) {
    /** Machines that say so. One that passes for a browser counts as a person, which only keeps a link longer. */
    private static final Pattern MACHINE = Pattern.compile(
            "(?i)^(?!Mozilla/|Opera)|(?<!cu)bot\\b|crawl|spider|preview|headless|externalhit|https?://");

    /** Null if the line is in neither format. */
    static @Nullable LoggedVisit parse(String line) {
        try {
            JsonNode entry = ArchiveJson.MAPPER.readTree(line);
            boolean caddy = entry.has("request");
            JsonNode request = caddy ? entry.get("request") : entry;
            if (!request.has("uri") || !request.has("host") || !entry.has("status") || (caddy && !entry.path("ts").isNumber())) {
                return null;
            }
            Instant time = caddy
                    ? Instant.ofEpochSecond(entry.path("ts").asLong())
                    : OffsetDateTime.parse(entry.path("time").asText()).toInstant();
            JsonNode userAgent = caddy ? request.at("/headers/User-Agent/0") : entry.path("userAgent");
            return new LoggedVisit(time, request.path("host").asText(), request.path("method").asText(),
                    request.path("uri").asText(), entry.path("status").asInt(), userAgent.asText());
        } catch (JsonProcessingException | DateTimeException unreadable) {
            return null;
        }
    }

    /** A visit to a notice page is no redirect, so it is no click. */
    boolean isClick() {
        return method.equals("GET") && status / 100 == 3 && !MACHINE.matcher(userAgent).find();
    }

    /** Decoded; null if it can't be. */
    @Nullable String code() {
        return PathSegment.decode(uri.replaceFirst("^(https?://[^/]*)?/", "").split("\\?", 2)[0]);
    }
}
