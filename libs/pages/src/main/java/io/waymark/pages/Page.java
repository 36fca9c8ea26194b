package io.waymark.pages;

import java.util.Locale;

/** The pages that a visitor can get in place of a redirect, and the values that their templates may use. */
public enum Page {
    HOME,
    /** {@code advisoryUrl} and {@code learnMoreUrl}, if the link was disabled on Google Web Risk's word. */
    WARNING,
    GONE,
    NOT_FOUND,
    BAD_REQUEST,
    ADDRESS_TOO_LONG,
    HEADERS_TOO_LARGE,
    TOO_MANY,
    UNAVAILABLE,
    /** {@code shortUrl}, {@code destination}, {@code reportUrl}. */
    PREVIEW,
    /** {@code destination}, {@code endDate}. */
    NOTICE,
    REPORTED;

    /** Its name in file names and message keys, such as {@code not-found}. */
    public String fileName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
