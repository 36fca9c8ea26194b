package io.waymark.create.link;

import io.waymark.core.input.InvalidInputException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules for what people write on a link. Each throws {@link InvalidInputException}, and reads blank text as none. */
public final class LinkFields {
    public static final int LONGEST_TITLE = 500;
    public static final int LONGEST_NAME = 200;
    public static final int LONGEST_TAG = 100;
    public static final int MOST_TAGS = 50;

    private static final Instant LAST_TIME = Instant.parse("9999-12-31T23:59:59.999Z");

    private LinkFields() {}

    public static @Nullable String title(@Nullable String text) {
        return text("title", text, LONGEST_TITLE);
    }

    /** It is also a segment of API paths, where dots alone would be taken for a folder. */
    public static @Nullable String campaign(@Nullable String text) {
        String name = text("campaign", text, LONGEST_NAME);
        if (".".equals(name) || "..".equals(name)) {
            throw new InvalidInputException("campaign", "A campaign can't be named '" + name + "'.");
        }
        return name;
    }

    public static @Nullable String externalId(@Nullable String text) {
        return text("externalId", text, LONGEST_NAME);
    }

    /** In the order given, each once. */
    public static List<String> tags(@Nullable List<String> tags) {
        if (tags == null) {
            return List.of();
        }
        requireFewTags(tags);
        return tags.stream()
                .map(tag -> required("tags", tag, LONGEST_TAG))
                .distinct()
                .toList();
    }

    public static void requireFewTags(List<String> tags) {
        if (tags.size() > MOST_TAGS) {
            throw new InvalidInputException("tags", "A link can have " + MOST_TAGS + " tags at most.");
        }
    }

    public static String required(String field, @Nullable String text, int longest) {
        String checked = text(field, text, longest);
        if (checked == null) {
            throw new InvalidInputException(field, "This can't be empty.");
        }
        return checked;
    }

    /** One line of well-formed text, kept as it is. */
    public static @Nullable String text(String field, @Nullable String text, int longest) {
        if (text == null || text.isBlank()) {
            return null;
        }
        if (text.codePointCount(0, text.length()) > longest) {
            throw new InvalidInputException(field, "This is longer than " + longest + " characters.");
        }
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int c = text.codePointAt(i);
            if (Character.isISOControl(c)) {
                String name = c == 0 ? "a NUL" : "a control character or line break";
                throw new InvalidInputException(field, "This can't hold %s (U+%04X).".formatted(name, c));
            }
            if (Character.getType(c) == Character.SURROGATE) {
                throw new InvalidInputException(field, "This holds half of a character (U+%04X).".formatted(c));
            }
        }
        return text;
    }

    /** An RFC 3339 time that is still to come, to the millisecond. */
    public static @Nullable Instant futureTime(String field, @Nullable String text, Instant now) {
        if (text == null) {
            return null;
        }
        Instant time;
        try {
            time = OffsetDateTime.parse(text.strip().replace(' ', 'T'))
                    .toInstant()
                    .truncatedTo(ChronoUnit.MILLIS);
        } catch (DateTimeException unreadable) {
            throw new InvalidInputException(
                    field,
                    "This must be an RFC 3339 time with an offset, such as 2030-09-04T10:00:00Z or 2030-09-04T10:00:00+03:00.");
        }
        if (!time.isAfter(now)) {
            throw new InvalidInputException(field, time + " is in the past.");
        }
        if (time.isAfter(LAST_TIME)) {
            throw new InvalidInputException(field, "This is after the year 9999.");
        }
        return time;
    }
}
