package io.waymark.core.policy;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.waymark.core.input.InvalidInputException;
import java.util.Arrays;
import java.util.List;

/** The stages of shutting down, in order. */
public enum SunsetStage {
    ACTIVE,
    NO_NEW_LINKS,
    READ_ONLY,
    ARCHIVED,
    CLOSED;

    @JsonValue
    public String spelling() {
        return Policy.spelling(this);
    }

    @JsonCreator
    public static SunsetStage parse(String text) {
        return Arrays.stream(values())
                .filter(stage -> stage.spelling().equals(text))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        "stage",
                        "'" + text + "' is not a stage. Use active, no-new-links, read-only, archived or closed."));
    }

    public boolean isAfter(SunsetStage other) {
        return compareTo(other) > 0;
    }

    /** The stages still to come, in order. */
    public List<SunsetStage> later() {
        return Arrays.stream(values()).filter(stage -> stage.isAfter(this)).toList();
    }
}
