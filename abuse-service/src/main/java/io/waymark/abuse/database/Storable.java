package io.waymark.abuse.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import io.waymark.api.problem.ProblemType;
import io.waymark.core.input.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** Checks text from a request before it is stored. */
public final class Storable {
    private static final int LONGEST = 2_000;

    private Storable() {}

    public static String required(String field, @Nullable String text) {
        String checked = optional(field, text);
        if (checked.isEmpty()) {
            throw new InvalidInputException(field, "The field is missing or empty.");
        }
        return checked;
    }

    /** Empty if it is missing. */
    public static String optional(String field, @Nullable String text) {
        String stripped = Strings.nullToEmpty(text).strip();
        if (stripped.length() > LONGEST) {
            throw new InvalidInputException(field, "The text is longer than 2,000 characters.");
        }
        if (stripped.indexOf('\0') >= 0 || !UTF_8.newEncoder().canEncode(stripped)) {
            throw new InvalidInputException(field, "The text holds a NUL or half of a surrogate pair.");
        }
        return stripped;
    }

    public static <T> T body(@Nullable T body) {
        if (body == null) {
            throw ProblemType.MALFORMED.with("The body must be a JSON object.").exception();
        }
        return body;
    }
}
