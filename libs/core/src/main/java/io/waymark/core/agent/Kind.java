package io.waymark.core.agent;

import io.waymark.core.input.InvalidInputException;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** Who or what made a request. All but {@link #PERSON} count as automated. */
public enum Kind {
    PERSON,
    PREVIEW,
    CRAWLER,
    MAIL_SCANNER,
    /** An HTTP library, a driven browser, or anything else that doesn't look like a person's software. */
    SCRIPT,
    HEAD,
    PREFETCH,
    /** A script at a source that was trying codes in turn. */
    CODE_SCANNER;

    private final String spelling = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** As the API, the database and rule files spell it. */
    public String spelling() {
        return spelling;
    }

    public static Kind parse(String spelling) {
        for (Kind kind : values()) {
            if (kind.spelling.equals(spelling)) {
                return kind;
            }
        }
        String known = Arrays.stream(values()).map(Kind::spelling).collect(Collectors.joining(", "));
        throw new InvalidInputException(
                "kind", "'" + spelling + "' is not a kind of visitor. Use one of: " + known + ".");
    }
}
