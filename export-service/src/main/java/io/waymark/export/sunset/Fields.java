package io.waymark.export.sunset;

import io.waymark.core.input.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** JSON leaves a missing field null, whatever its record declares. */
final class Fields {
    private Fields() {}

    static <T> T required(String field, @Nullable T value) {
        if (value == null) {
            throw new InvalidInputException(field, "It is missing.");
        }
        return value;
    }
}
