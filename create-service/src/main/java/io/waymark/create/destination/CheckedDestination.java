package io.waymark.create.destination;

import static java.util.Objects.requireNonNull;

import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.Destination;
import org.jspecify.annotations.Nullable;

/**
 * A destination, or why it is refused.
 *
 * @param unscanned whether a check is still owed, so that the link must say since when
 */
public record CheckedDestination(
        @Nullable Destination destination,
        boolean unscanned,
        @Nullable InvalidInputException refusal) {
    static CheckedDestination refused(InvalidInputException refusal) {
        return new CheckedDestination(null, false, refusal);
    }

    /** The same, with a refusal that names another field than {@code url}. */
    public String hrefAs(String field) {
        if (refusal != null) {
            throw new InvalidInputException(field, refusal.detail());
        }
        return href();
    }

    /** Throws the refusal, if there is one. */
    public String href() {
        if (refusal != null) {
            throw refusal;
        }
        return requireNonNull(destination).href();
    }
}
