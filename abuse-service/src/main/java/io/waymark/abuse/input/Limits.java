package io.waymark.abuse.input;

import io.waymark.core.input.Input;
import io.waymark.core.input.Page;

/** The limits that all of this service's routes share. */
public final class Limits {
    public static final int LONGEST_TEXT = 2_000;
    private static final int LARGEST_PAGE = 500;

    private Limits() {}

    /** Checked as a field, since release 1.0 refuses a bad one here with 422. */
    public static int pageSize(int limit) {
        return Page.size(Input.field("limit", String.valueOf(limit)), LARGEST_PAGE);
    }
}
