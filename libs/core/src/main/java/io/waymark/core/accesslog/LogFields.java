package io.waymark.core.accesslog;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.waymark.core.input.InvalidInputException;
import java.math.BigDecimal;
import java.net.URLDecoder;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.regex.Pattern;

/** Values as logs write them. No message repeats an address or a URL. */
final class LogFields {
    static final DateTimeFormatter COMMON_TIME = DateTimeFormatter.ofPattern("dd/MMM/uuuu:HH:mm:ss Z", Locale.ENGLISH);

    private static final Pattern EPOCH = Pattern.compile("\\d{9,19}(\\.\\d{1,18})?");
    private static final Pattern STATUS = Pattern.compile("\\d{1,3}");

    private LogFields() {}

    /** RFC 3339, or a count since 1970 whose size tells seconds, milliseconds, microseconds and nanoseconds apart. */
    static Instant time(String field, String text) {
        if (EPOCH.matcher(required(field, text)).matches()) {
            BigDecimal seconds = new BigDecimal(text);
            while (seconds.longValue() >= 100_000_000_000L || seconds.longValue() < 0) {
                seconds = seconds.movePointLeft(3);
            }
            return Instant.ofEpochSecond(
                    seconds.longValue(),
                    seconds.remainder(BigDecimal.ONE).movePointRight(9).longValue());
        }
        // strftime's %z leaves the colon out of an offset.
        String iso = text.replaceFirst(" ", "T").replaceFirst("([+-]\\d\\d)(\\d\\d)$", "$1:$2");
        return time(field, iso, DateTimeFormatter.ISO_OFFSET_DATE_TIME);
    }

    static Instant time(String field, String text, DateTimeFormatter format) {
        try {
            OffsetDateTime time = OffsetDateTime.parse(text, format);
            if (time.getYear() >= 1970 && time.getYear() <= 9999) {
                return time.toInstant();
            }
            throw unreadable(field + " is out of range.");
        } catch (DateTimeParseException notATime) {
            throw unreadable(field + " is not a time with a zone, such as 2030-03-01T12:00:00Z.");
        }
    }

    static int status(String field, String text) {
        if (!STATUS.matcher(required(field, text)).matches()) {
            throw unreadable(field + " is not an HTTP status.");
        }
        return Integer.parseInt(text);
    }

    static String required(String field, String text) {
        if (text.isEmpty()) {
            throw unreadable("The line has no " + field + ".");
        }
        return text;
    }

    /** A dash stands for nothing. */
    static String optional(String text) {
        return text.equals("-") ? "" : text;
    }

    /** Decodes percent escapes; text with a broken one stays as it is. */
    static String unescape(String text) {
        try {
            return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException brokenEscape) {
            return text;
        }
    }

    static InvalidInputException unreadable(String detail) {
        return new InvalidInputException("body", detail);
    }
}
