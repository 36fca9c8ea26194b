package io.waymark.core.accesslog;

import com.google.common.base.Strings;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An S3 server access log. A website's bucket is named after its host. */
final class S3Lines {

    private static final Pattern START = Pattern.compile(
            "\\S+ (?<bucket>\\S+) \\[(?<time>[^]]+)] (?<address>\\S+) \\S+ (?<id>\\S+) (?<operation>\\S+) \\S+ ");
    private static final Pattern REST = Pattern.compile(
            "\"(?<method>\\S+) (?<uri>\\S+)[^\"]*\" (?<status>\\S+)(?: \\S+){5} (?:\"(?<referrer>.*?)\"|-) (?:\"(?<agent>.*?)\"|-)(?: |$)");

    private S3Lines() {}

    static @Nullable LoggedRequest read(String line) {
        Matcher start = START.matcher(line);
        if (!start.lookingAt()) {
            throw LogFields.unreadable("The line is not an S3 access log record.");
        }
        if (!start.group("operation").startsWith("WEBSITE.")) {
            return null;
        }
        Matcher rest = REST.matcher(line).region(start.end(), line.length());
        if (!rest.lookingAt()) {
            throw LogFields.unreadable("The record is cut short, or its request can't be read.");
        }
        return new LoggedRequest(
                LogFields.time("The time", start.group("time"), LogFields.COMMON_TIME),
                LogFields.optional(start.group("id")),
                start.group("address"),
                rest.group("method"),
                start.group("bucket"),
                rest.group("uri"),
                LogFields.status("The status", rest.group("status")),
                LogFields.optional(Strings.nullToEmpty(rest.group("referrer"))),
                LogFields.optional(Strings.nullToEmpty(rest.group("agent"))),
                "",
                false);
    }
}
