package io.waymark.core.accesslog;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** CloudFront's standard log: tab-separated and percent-encoded, with the columns named in a {@code #Fields:} line. */
final class CloudFrontLines implements LineReader {
    private static final String FIELDS = "#fields:";
    private static final String RESULT = "x-edge-result-type";
    private static final Set<String> ANSWERED_AT_EDGE =
            Set.of("Hit", "FunctionGeneratedResponse", "LambdaGeneratedResponse");

    private List<String> names = List.of();

    @Override
    public @Nullable LoggedRequest read(String line) {
        if (line.startsWith("#")) {
            String comment = line.toLowerCase(Locale.ROOT);
            if (comment.startsWith(FIELDS)) {
                names = List.of(comment.substring(FIELDS.length()).strip().split("\\s+"));
            }
            return null;
        }
        if (names.isEmpty()) {
            throw LogFields.unreadable("No #Fields: line before this one names the columns.");
        }
        String[] values = line.split("\t", -1);
        if (values.length != names.size()) {
            throw LogFields.unreadable(
                    "The line has " + values.length + " tab-separated fields, not " + names.size() + ".");
        }
        // This is CloudFront sending a visitor from HTTP to HTTPS; the click is the request that follows.
        if (required(values, RESULT).equals("Redirect")) {
            return null;
        }
        return new LoggedRequest(
                LogFields.time("date and time", required(values, "date") + "T" + required(values, "time") + "Z"),
                field(values, "x-edge-request-id"),
                field(values, "c-ip"),
                required(values, "cs-method"),
                field(values, "x-host-header"),
                required(values, "cs-uri-stem"),
                LogFields.status("sc-status", field(values, "sc-status")),
                field(values, "cs(referer)"),
                field(values, "cs(user-agent)"),
                field(values, "c-country"),
                !ANSWERED_AT_EDGE.contains(field(values, RESULT)));
    }

    private String required(String[] values, String name) {
        return LogFields.required(name, field(values, name));
    }

    private String field(String[] values, String name) {
        int column = names.indexOf(name);
        return column < 0 ? "" : LogFields.unescape(LogFields.optional(values[column]));
    }
}
