package io.waymark.core.link;

import com.fasterxml.jackson.annotation.JsonValue;
import io.waymark.core.input.InvalidInputException;
import java.util.Locale;

/** A link's state. An active link past its expiry answers as expired before the row says so. */
public enum LinkStatus {
    ACTIVE,
    DISABLED,
    EXPIRED,
    DELETED;

    private final String spelling = name().toLowerCase(Locale.ROOT);

    /** As the API and the database spell it. */
    @JsonValue
    public String spelling() {
        return spelling;
    }

    public static LinkStatus parse(String spelling) {
        return switch (spelling) {
            case "active" -> ACTIVE;
            case "disabled" -> DISABLED;
            case "expired" -> EXPIRED;
            case "deleted" -> DELETED;
            default ->
                throw new InvalidInputException(
                        "status", "'" + spelling + "' is not a status. Use active, disabled, expired or deleted.");
        };
    }
}
