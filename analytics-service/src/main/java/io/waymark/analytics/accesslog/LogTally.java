package io.waymark.analytics.accesslog;

import io.waymark.contract.stats.StatsApi.AccessLogReport;
import io.waymark.contract.stats.StatsApi.LineError;
import io.waymark.core.input.InvalidInputException;
import java.util.ArrayList;
import java.util.List;

/** What became of a file's lines so far. */
final class LogTally {
    private static final int MOST_ERRORS = 100;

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

    AccessLogReport report() {
        return new AccessLogReport(
                lines, counted, duplicates, reachedUs, notRedirects, unknownLinks, tooOld, unreadable, errors);
    }
}
