package io.waymark.cli.remote;

import io.waymark.core.input.Durations;
import java.time.Instant;

/** The value of {@code --expires} or {@code --starts}. */
public final class Expiry {
    public static final String HELP = "A duration such as 30d, or a time such as 2030-09-04T10:00:00Z.";

    private Expiry() {}

    /** A duration becomes a time. A time is the server's to judge. */
    public static String resolve(String option, String written, Instant now) {
        return written.matches("\\d+ ?[a-zA-Z]+")
                ? now.plus(Durations.parse(option, written)).toString()
                : written;
    }
}
