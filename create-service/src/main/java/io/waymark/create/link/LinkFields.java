package io.waymark.create.link;

import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules for what people write on a link. Each throws {@link InvalidInputException}, and reads blank text as none. */
public final class LinkFields {
    public static final int LONGEST_TITLE = 500;
    public static final int LONGEST_NAME = 200;
    public static final int LONGEST_TAG = 100;
    public static final int MOST_TAGS = 50;

    private LinkFields() {}

    public static @Nullable String title(@Nullable String text) {
        return Input.field("title", text).line(LONGEST_TITLE);
    }

    /** It is also a segment of API paths, where dots alone would be taken for a folder. */
    public static @Nullable String campaign(@Nullable String text) {
        String name = Input.field("campaign", text).line(LONGEST_NAME);
        if (".".equals(name) || "..".equals(name)) {
            throw new InvalidInputException("campaign", "A campaign can't be named '" + name + "'.");
        }
        return name;
    }

    public static @Nullable String externalId(@Nullable String text) {
        return Input.field("externalId", text).line(LONGEST_NAME);
    }

    /** In the order given, each once. */
    public static List<String> tags(@Nullable List<String> tags) {
        if (tags == null) {
            return List.of();
        }
        requireFewTags(tags);
        return tags.stream()
                .map(tag -> Input.field("tags", tag).requiredLine(LONGEST_TAG))
                .distinct()
                .toList();
    }

    public static void requireFewTags(List<String> tags) {
        if (tags.size() > MOST_TAGS) {
            throw new InvalidInputException("tags", "A link can have " + MOST_TAGS + " tags at most.");
        }
    }
}
