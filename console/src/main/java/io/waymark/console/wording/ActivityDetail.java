package io.waymark.console.wording;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The short note of an audit event, which is stored in English. The names of fields and workspaces stay as they are. */
public final class ActivityDetail {
    private static final Pattern COUNT = Pattern.compile("(\\d{1,18}) (links|days) ?(.*)");
    private static final Pattern MOVE = Pattern.compile("(to|from) (\\w+:.+)");
    private static final Pattern TRANSFER = Pattern.compile("(all|\\d{1,18}) of (\\w+:.+) to (\\w+:.+)");

    private ActivityDetail() {}

    public static String in(Wording wording, String detail) {
        Matcher count = COUNT.matcher(detail);
        if (count.matches()) {
            long number = Long.parseLong(count.group(1));
            String counted = count.group(2).equals("links")
                    ? wording.count(number, "%s link", "%s links")
                    : wording.count(number, "%s day", "%s days");
            return (counted + " " + in(wording, count.group(3))).strip();
        }
        Matcher move = MOVE.matcher(detail);
        if (move.matches()) {
            return move.group(1).equals("to")
                    ? wording.say("to %s", move.group(2))
                    : wording.say("from %s", move.group(2));
        }
        Matcher transfer = TRANSFER.matcher(detail);
        if (transfer.matches()) {
            String links = transfer.group(1).equals("all")
                    ? wording.say("All links")
                    : in(wording, transfer.group(1) + " links");
            return links + " " + wording.say("from %s", transfer.group(2)) + " "
                    + wording.say("to %s", transfer.group(3));
        }
        return detail;
    }
}
