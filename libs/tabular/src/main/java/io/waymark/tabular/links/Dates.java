package io.waymark.tabular.links;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times as shorteners and spreadsheets write them. One with no zone is in UTC; one that could be two days is refused. */
public final class Dates {
    public enum Order {
        UNSTATED,
        DMY,
        MDY;

        public static Order parse(String text) {
            return switch (text.toLowerCase(Locale.ROOT)) {
                case "" -> UNSTATED;
                case "dmy" -> DMY;
                case "mdy" -> MDY;
                default -> throw Cells.invalid("dateOrder", text, "is neither dmy nor mdy.");
            };
        }
    }

    /** Seconds or milliseconds, from 2001 on. Twelve digits are more likely a date such as 202501281430. */
    private static final Pattern UNIX = Pattern.compile("\\d{10}|\\d{13}");

    private static final Pattern DATE_THEN_TIME = Pattern.compile("(.+?)(?:(?:T|,? +|, *)(\\d{1,2}:\\d\\d.*))?");
    private static final Pattern NUMERIC =
            Pattern.compile("(\\d{1,2}|\\d{4})[-/.] ?(\\d{1,2})[-/.] ?(\\d{1,2}|\\d{4})");
    private static final Pattern TIME = Pattern.compile(
            "([\\d:.]+) ?([AP]M)? ?(?:Z|UTC|GMT)?([+-]\\d\\d(?::?\\d\\d)?)?(?: UTC)?", Pattern.CASE_INSENSITIVE);
    private static final DateTimeFormatter NAMED_MONTH = format("[MMMM d uuuu][MMM d uuuu][d MMMM uuuu][d MMM uuuu]")
            .toFormatter(Locale.ENGLISH)
            .withResolverStyle(ResolverStyle.STRICT);
    private static final DateTimeFormatter CLOCK = format("H:mm[:ss]")
            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
            .toFormatter(Locale.ENGLISH)
            .withResolverStyle(ResolverStyle.STRICT);

    private Dates() {}

    public static Instant parse(String field, String written, Order order) {
        String text = Normalizer.normalize(written, Normalizer.Form.NFKC);
        if (UNIX.matcher(text).matches()) {
            return Instant.ofEpochMilli(Long.parseLong(text) * (text.length() > 10 ? 1 : 1000));
        }
        try {
            Matcher parts = matched(DATE_THEN_TIME, text);
            LocalDate date = date(field, parts.group(1), order);
            if (date.getYear() < 1970 || date.getYear() > 9999) {
                throw new DateTimeException("out of range");
            }
            return date.atTime(time(requireNonNullElse(parts.group(2), "0:00")))
                    .toInstant()
                    .truncatedTo(ChronoUnit.MICROS);
        } catch (DateTimeException unreadable) {
            throw Cells.invalid(
                    field, written, "is not a date. Write it like 2030-01-31 or 2030-01-31T14:30:00+01:00.");
        }
    }

    private static LocalDate date(String field, String text, Order order) {
        Matcher numbers = NUMERIC.matcher(text);
        if (!numbers.matches()) {
            return LocalDate.parse(text.replaceAll("[-,. ]+", " "), NAMED_MONTH);
        }
        int first = Integer.parseInt(numbers.group(1));
        int second = Integer.parseInt(numbers.group(2));
        int last = Integer.parseInt(numbers.group(3));
        if (numbers.group(1).length() == 4) {
            return LocalDate.of(first, second, last);
        }
        boolean shortYear = numbers.group(3).length() < 4;
        if (order == Order.UNSTATED && (shortYear || (first <= 12 && second <= 12 && first != second))) {
            throw Cells.invalid(
                    field,
                    text,
                    "is ambiguous: it could have the day or the month first. Import again with"
                            + " dateOrder=dmy or dateOrder=mdy, or write it like 2030-01-31.");
        }
        boolean dayFirst = order == Order.DMY || (order == Order.UNSTATED && first > 12);
        return LocalDate.of(shortYear ? 2000 + last : last, dayFirst ? second : first, dayFirst ? first : second);
    }

    private static OffsetTime time(String text) {
        Matcher parts = matched(TIME, text);
        LocalTime time = LocalTime.parse(parts.group(1), CLOCK);
        String half = parts.group(2);
        if (half != null) {
            int hour = ChronoField.CLOCK_HOUR_OF_AMPM.checkValidIntValue(time.getHour()) % 12;
            time = time.withHour(Ascii.equalsIgnoreCase(half, "PM") ? hour + 12 : hour);
        }
        return time.atOffset(ZoneOffset.of(requireNonNullElse(parts.group(3), "Z")));
    }

    private static Matcher matched(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(text);
        if (text.length() > 64 || !matcher.matches()) {
            throw new DateTimeException("no match");
        }
        return matcher;
    }

    private static DateTimeFormatterBuilder format(String pattern) {
        return new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(pattern);
    }

    /** A time that was written with no zone may be up to a day ahead of UTC, and still be past. */
    public static boolean isStillToCome(Instant time, Instant now) {
        return time.isAfter(now.plus(Duration.ofDays(1)));
    }
}
