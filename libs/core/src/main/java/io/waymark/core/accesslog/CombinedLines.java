package io.waymark.core.accesslog;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The combined log of nginx and Apache. It names no host, and doesn't say whether a request was passed on. */
final class CombinedLines {
    private static final Pattern LINE = Pattern.compile(
            "(?<address>\\S++) \\S++ [^\\[]*+\\[(?<time>[^]]++)] \"(?<request>.*?)\" (?<status>\\d{3}) \\S++ \"(?<referrer>[^\"]*+)\" \"(?<agent>[^\"]*+)\"");

    private CombinedLines() {}

    static @Nullable LoggedRequest read(String line) {
        Matcher fields = LINE.matcher(line);
        if (!fields.lookingAt()) {
            throw LogFields.unreadable("The line is not in the combined log format.");
        }
        String[] request = fields.group("request").split(" ");
        if (request.length < 2) {
            // Such as a TLS handshake on a plain port.
            return null;
        }
        return new LoggedRequest(
                LogFields.time("The time", fields.group("time"), LogFields.COMMON_TIME),
                "",
                fields.group("address"),
                request[0],
                "",
                request[1].replace("\\x", "%"),
                LogFields.status("The status", fields.group("status")),
                LogFields.optional(fields.group("referrer")),
                LogFields.optional(fields.group("agent")),
                "",
                false);
    }
}
