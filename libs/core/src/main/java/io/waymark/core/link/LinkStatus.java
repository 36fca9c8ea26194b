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

    /**
     * The one rule for a link's status. A row says expired only once it is wiped, but the link is from the instant of its
     * expiry or retirement. A disabled link stays disabled, so that its warning outlives it. Times are epoch milliseconds.
     */
    public LinkStatus at(long now, long expiresAt, long retiresAt) {
        return this == ACTIVE && now >= Math.min(expiresAt, retiresAt) ? EXPIRED : this;
    }
}
