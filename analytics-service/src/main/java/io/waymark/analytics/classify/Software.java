package io.waymark.analytics.classify;

import static java.util.Objects.requireNonNull;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ua_parser.Parser;

/** The device class, browser family and operating system that a User-Agent header names. */
record Software(String device, String browser, String os) {
    static final Software UNKNOWN = new Software(Cell.UNKNOWN, Cell.UNKNOWN, Cell.UNKNOWN);

    private static final Parser PARSER = new Parser();
    private static final int LONGEST_NAME = 40;

    private static final Pattern TV =
            Pattern.compile("(?i)smart-?tv|hbbtv|\\btv\\b|appletv|roku|crkey|\\baft[a-z]|playstation|xbox");
    private static final Pattern TABLET =
            Pattern.compile("(?i)ipad|tablet(?! pc)|kindle|silk/|^mozilla(?!.*mobi).*android");
    private static final Pattern MOBILE =
            Pattern.compile("(?i)mobi|iphone|ipod|android|phone|blackberry|symbian|midp|opera mini");
    private static final Pattern DESKTOP = Pattern.compile("(?i)windows|macintosh|x11|cros|linux");

    /** Takes about a millisecond. */
    static Software of(String userAgent) {
        return new Software(
                deviceOf(userAgent),
                name(PARSER.parseUserAgent(userAgent).family),
                name(PARSER.parseOS(userAgent).family));
    }

    private static String deviceOf(String userAgent) {
        if (TV.matcher(userAgent).find()) {
            return "tv";
        }
        if (TABLET.matcher(userAgent).find()) {
            return "tablet";
        }
        if (MOBILE.matcher(userAgent).find()) {
            return "mobile";
        }
        return DESKTOP.matcher(userAgent).find() ? "desktop" : Cell.UNKNOWN;
    }

    /** Some families are copied from the header, so the visitor chooses them. */
    private static String name(@Nullable String family) {
        boolean usable =
                family != null && !family.isBlank() && !family.equals("Other") && family.length() <= LONGEST_NAME;
        return usable ? requireNonNull(family) : Cell.UNKNOWN;
    }
}
