package io.waymark.analytics.accesslog;

import io.waymark.core.input.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What became of a file's lines so far. */
final class LogTally {
    private static final int MOST_ERRORS = 100;

    @Schema(name = "AccessLogError")
    public record LineError(long line, String detail) {}

    @Schema(name = "AccessLogReport")
    public record Report(
            long lines,
            long counted,

            @Schema(description = "Counted by an earlier upload.")
            long duplicates,

            @Schema(description = "Passed on to the redirect service, which counted them.")
            long reachedUs,

            long notRedirects,
            long unknownLinks,

            @Schema(description = "Older than the raw retention.")
            long tooOld,

            long unreadable,

            @Schema(description = "The first 100 unreadable lines.")
            List<LineError> errors) {}

    long lines;
    long requests;
    long counted;
    long duplicates;
    long reachedUs;
    long notRedirects;
    long unknownLinks;
    long tooOld;
    private long unreadable;
    private final List<LineError> errors = new ArrayList<>();

    void unreadable(String detail) {
        if (unreadable++ < MOST_ERRORS) {
            errors.add(new LineError(lines, detail));
        }
    }

    /** A file with nothing but unreadable lines is of another format, and reading on would not help. */
    void refuseIfNothingReadable(int afterErrors) {
        if (requests == 0 && unreadable >= afterErrors) {
            LineError first = errors.get(0);
            throw new InvalidInputException(
                    "body",
                    "No line can be read. Is the format parameter right? Line " + first.line() + ": " + first.detail());
        }
    }

    Report report() {
        return new Report(
                lines, counted, duplicates, reachedUs, notRedirects, unknownLinks, tooOld, unreadable, errors);
    }
}
