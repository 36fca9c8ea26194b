package io.waymark.core.input;

import com.google.common.base.Strings;
import com.google.common.primitives.Longs;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One value that a caller sent, and the checks that turn it into something usable. Each refusal names the value. */
public final class Input {
    private static final Instant FIRST_TIME = Instant.parse("0000-01-01T00:00:00Z");
    private static final Instant LAST_TIME = Instant.parse("9999-12-31T23:59:59.999Z");

    private final String name;
    private final @Nullable String value;
    private final boolean inUrl;

    private Input(String name, @Nullable String value, boolean inUrl) {
        this.name = name;
        this.value = value;
        this.inUrl = inUrl;
    }

    /** A field of a body or a file. */
    public static Input field(String name, @Nullable String value) {
        return new Input(name, value, false);
    }

    /** A path or query parameter. */
    public static Input parameter(String name, @Nullable String value) {
        return new Input(name, value, true);
    }

    /** JSON leaves a missing field null, whatever its record declares. */
    public static <T> T required(String field, @Nullable T value) {
        if (value == null) {
            throw new InvalidInputException(field, "It is missing.");
        }
        return value;
    }

    /** Shortens a value for a message. */
    public static String quote(String value) {
        return "'" + Texts.truncate(value, 60, "...") + "'";
    }

    /** One line of well-formed text, as it was sent. Null if it is missing or blank. */
    public @Nullable String line(int longest) {
        return value == null || value.isBlank() ? null : checked(value, longest, Character::isISOControl);
    }

    public String requiredLine(int longest) {
        return present(line(longest));
    }

    /** Any text that the database can hold, without the space around it. Empty if it is missing. */
    public String text(int longest) {
        return checked(Strings.nullToEmpty(value).strip(), longest, c -> c == 0);
    }

    public String requiredText(int longest) {
        return present(text(longest));
    }

    /** The name of something to look up, exactly as it was sent. */
    public String key() {
        return checked(present(value), 512, c -> c == 0);
    }

    public long number(long least, long most, long otherwise) {
        if (value == null || value.isEmpty()) {
            return otherwise;
        }
        Long number = Longs.tryParse(value);
        if (number == null || number < least || number > most) {
            throw refused(quote(value) + " is not a whole number from " + least + " to " + most + ".");
        }
        return number;
    }

    /** The value in lower case. The first choice is the default. */
    public String choice(String... choices) {
        String chosen = value == null || value.isEmpty() ? choices[0] : value.toLowerCase(Locale.ROOT);
        if (!List.of(choices).contains(chosen)) {
            throw refused(quote(chosen) + " is not one of: " + String.join(", ", choices) + ".");
        }
        return chosen;
    }

    /** UTC if it is missing. */
    public ZoneId zone() {
        try {
            // A query turns an offset's unescaped plus into a space.
            return ZoneId.of(value == null || value.isBlank() ? "UTC" : value.replace(' ', '+'));
        } catch (DateTimeException unknown) {
            throw refused(quote(String.valueOf(value))
                    + " is not a time zone. Use a name such as Europe/Berlin, or an offset such as +02:00.");
        }
    }

    /** An RFC 3339 time that is still to come, to the millisecond. */
    public @Nullable Instant futureTime(Instant now) {
        Instant time = time();
        if (time != null && !time.isAfter(now)) {
            throw refused(time + " is in the past.");
        }
        return time;
    }

    public @Nullable Instant time() {
        if (value == null) {
            return null;
        }
        Instant time;
        try {
            time = OffsetDateTime.parse(value.strip().replace(' ', 'T'))
                    .toInstant()
                    .truncatedTo(ChronoUnit.MILLIS);
        } catch (DateTimeException unreadable) {
            throw notATime();
        }
        // Java also reads years with a minus sign, and the earliest don't fit in epoch milliseconds.
        if (time.isBefore(FIRST_TIME)) {
            throw notATime();
        }
        if (time.isAfter(LAST_TIME)) {
            throw refused("This is after the year 9999.");
        }
        return time;
    }

    private InvalidInputException notATime() {
        return refused(
                "This must be an RFC 3339 time with an offset, such as 2030-09-04T10:00:00Z or 2030-09-04T10:00:00+03:00.");
    }

    private String present(@Nullable String text) {
        if (text == null || text.isEmpty()) {
            throw refused("This can't be empty or missing.");
        }
        return text;
    }

    private String checked(String text, int longest, IntPredicate forbidden) {
        if (text.codePointCount(0, text.length()) > longest) {
            throw refused(String.format(Locale.ROOT, "This is longer than %,d characters.", longest));
        }
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int c = text.codePointAt(i);
            if (forbidden.test(c)) {
                throw refused("This can't hold %s (U+%04X)."
                        .formatted(c == 0 ? "a NUL" : "a control character or line break", c));
            }
            if (Character.getType(c) == Character.SURROGATE) {
                throw refused("This holds half of a character, a lone surrogate (U+%04X).".formatted(c));
            }
        }
        return text;
    }

    public InvalidInputException refused(String detail) {
        return inUrl ? new BadParameterException(name, detail) : new InvalidInputException(name, detail);
    }
}
