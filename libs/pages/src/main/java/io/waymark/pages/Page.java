package io.waymark.pages;

import java.util.Locale;

/** The pages that a visitor can get in place of a redirect, and the values that their templates may use. */
public enum Page {
    HOME,
    /** {@code advisoryUrl} and {@code learnMoreUrl}, if the link was disabled on Google Web Risk's word. */
    WARNING,
    /** Its owner turned it off. */
    PAUSED,
    NOT_OPEN,
    /** {@code refused} after a wrong password, and {@code endDate} if it is being retired. */
    PASSWORD,
    /** The button that takes one of a link's clicks. {@code endDate} as above. */
    CONFIRM,
    TOO_MANY_GUESSES,
    /** An archive's page for a link that it can't open. */
    CLOSED,
    GONE,
    NOT_FOUND,
    BAD_REQUEST,
    ADDRESS_TOO_LONG,
    HEADERS_TOO_LARGE,
    TOO_MANY,
    UNAVAILABLE,
    /** {@code shortUrl} and {@code reportUrl}; then {@code destination} and the list {@code others}, or else {@code hidden}. */
    PREVIEW,
    /** {@code destination}, {@code endDate}. */
    NOTICE,
    REPORTED,
    REPORT_INCOMPLETE,
    TOO_MANY_REPORTS;

    /** Its name in file names and message keys, such as {@code not-found}. */
    public String fileName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
