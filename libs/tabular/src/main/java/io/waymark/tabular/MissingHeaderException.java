package io.waymark.tabular;

import io.waymark.core.input.InvalidInputException;
import io.waymark.core.input.Texts;

/** No line near a file's start names the columns that are needed. */
public final class MissingHeaderException extends InvalidInputException {
    private static final long serialVersionUID = 1L;

    private final String withoutSample;

    MissingHeaderException(String wanted, String firstLine) {
        super(
                "file",
                "The file has no header with " + wanted + " in its first 50 lines. It starts: "
                        + Texts.truncate(firstLine, 120, "…"));
        this.withoutSample = "The file has no header with " + wanted + " in its first 50 lines.";
    }

    /** For a file whose content must not be repeated. */
    public String withoutSample() {
        return withoutSample;
    }
}
