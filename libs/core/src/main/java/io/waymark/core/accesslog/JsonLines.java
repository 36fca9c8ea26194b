package io.waymark.core.accesslog;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The logs that have one JSON object a line. */
final class JsonLines {
    private static final ObjectReader JSON = new ObjectMapper()
            .reader()
            .with(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS, DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** The cache states in which Cloudflare answers a visitor without passing that request on. */
    private static final Set<String> FROM_CACHE = Set.of("hit", "stale", "updating");

    private JsonLines() {}

    static LoggedRequest plain(String line) {
        JsonNode entry = parse(line);
        String method = text(entry, "method").toUpperCase(Locale.ROOT);
        return new LoggedRequest(
                LogFields.time("time", text(entry, "time")),
                text(entry, "id"),
                text(entry, "address"),
                method.isEmpty() ? "GET" : method,
                text(entry, "host"),
                required(entry, "uri"),
                LogFields.status("status", text(entry, "status")),
                text(entry, "referer"),
                text(entry, "userAgent"),
                text(entry, "country"),
                !text(entry, "upstream").isEmpty());
    }

    /** Caddy can write its own messages to the same file; they have a level and no status. */
    static @Nullable LoggedRequest caddy(String line) {
        JsonNode entry = parse(line);
        if (entry.has("level") && !entry.has("status")) {
            return null;
        }
        JsonNode request = entry.path("request");
        return new LoggedRequest(
                LogFields.time("ts", text(entry, "ts")),
                "",
                text(request, request.has("client_ip") ? "client_ip" : "remote_ip"),
                required(request, "method"),
                text(request, "host"),
                required(request, "uri"),
                LogFields.status("status", text(entry, "status")),
                request.at("/headers/Referer/0").asText(""),
                request.at("/headers/User-Agent/0").asText(""),
                "",
                false);
    }

    static LoggedRequest logpush(String line) {
        JsonNode entry = parse(line);
        return new LoggedRequest(
                LogFields.time("EdgeStartTimestamp", text(entry, "EdgeStartTimestamp")),
                text(entry, "RayID"),
                text(entry, "ClientIP"),
                required(entry, "ClientRequestMethod"),
                text(entry, "ClientRequestHost"),
                required(entry, "ClientRequestURI"),
                LogFields.status("EdgeResponseStatus", text(entry, "EdgeResponseStatus")),
                text(entry, "ClientRequestReferer"),
                text(entry, "ClientRequestUserAgent"),
                text(entry, "ClientCountry"),
                !FROM_CACHE.contains(required(entry, "CacheCacheStatus").toLowerCase(Locale.ROOT)));
    }

    private static JsonNode parse(String line) {
        try {
            return JSON.readTree(line);
        } catch (JsonProcessingException notJson) {
            throw LogFields.unreadable("The line is not one JSON object in UTF-8.");
        }
    }

    private static String required(JsonNode entry, String field) {
        return LogFields.required(field, text(entry, field));
    }

    private static String text(JsonNode entry, String field) {
        JsonNode value = entry.path(field);
        // A time in seconds that ends in zeros would otherwise come out as 1.9E+9.
        boolean decimal = value.isBigDecimal() && Math.abs(value.decimalValue().scale()) < 20;
        return decimal
                ? value.decimalValue().toPlainString()
                : LogFields.optional(value.asText("").strip());
    }
}
