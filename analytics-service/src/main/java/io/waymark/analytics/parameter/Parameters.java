package io.waymark.analytics.parameter;

import com.google.common.base.Ascii;
import com.google.common.primitives.Longs;
import io.waymark.api.problem.ProblemException;
import io.waymark.api.problem.ProblemType;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Checks of what callers send. Each refusal is a 400 that names the parameter. */
public final class Parameters {
    private static final int LONGEST_TEXT = 512;

    private Parameters() {}

    public static ProblemException bad(String name, String detail) {
        return ProblemType.BAD_PARAMETER.at(name, detail).exception();
    }

    public static String quote(String value) {
        return "'" + Ascii.truncate(value, 60, "...") + "'";
    }

    /** Text that the database could hold. */
    public static String text(String name, @Nullable String value) {
        if (value == null || value.isEmpty() || value.length() > LONGEST_TEXT || value.indexOf('\0') >= 0) {
            throw bad(name, "It must be 1 to " + LONGEST_TEXT + " characters, none of them NUL.");
        }
        return value;
    }

    public static long number(String name, @Nullable String value, long least, long most, long otherwise) {
        if (value == null || value.isEmpty()) {
            return otherwise;
        }
        Long number = Longs.tryParse(value);
        if (number == null || number < least || number > most) {
            throw bad(name, quote(value) + " is not a whole number from " + least + " to " + most + ".");
        }
        return number;
    }

    /** The value in lower case. The first choice is the default. */
    public static String choice(String name, @Nullable String value, String... choices) {
        String chosen = value == null || value.isEmpty() ? choices[0] : value.toLowerCase(Locale.ROOT);
        if (!List.of(choices).contains(chosen)) {
            throw bad(name, quote(chosen) + " is not one of: " + String.join(", ", choices) + ".");
        }
        return chosen;
    }

    public static ZoneId zone(@Nullable String name) {
        if (name == null || name.isBlank()) {
            return ZoneId.of("UTC");
        }
        try {
            return ZoneId.of(name.replace(' ', '+'));
        } catch (DateTimeException unknown) {
            throw bad(
                    "tz",
                    quote(name)
                            + " is not a time zone. Use a name such as Europe/Berlin, or an offset such as +02:00.");
        }
    }
}
