package io.waymark.analytics.accesslog;

import io.waymark.analytics.link.LinkDirectory;
import io.waymark.contract.stats.StatsApi.AccessLogReport;
import io.waymark.core.accesslog.LineReader;
import io.waymark.core.accesslog.LogFormat;
import io.waymark.core.accesslog.LoggedRequest;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.LinkName;
import jakarta.inject.Singleton;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Streams a log, and picks from it the redirects that someone else answered for us. */
@Singleton
final class LogImport {
    private static final int REDIRECTS_A_TRANSACTION = 5_000;
    private static final int HOPELESS_AFTER_ERRORS = 1_000;
    private static final Duration MOST_SKEW = Duration.ofHours(1);

    /**
     * @param domain the short domain of every line, if the log's own hosts won't do
     * @param originIsUs whether what the server passed on went to the redirect service, and not to a static archive
     */
    record Source(LogFormat format, @Nullable String domain, boolean originIsUs) {}

    private final LoggedClicks clicks;
    private final LinkDirectory directory;
    private final Clock clock;

    LogImport(LoggedClicks clicks, LinkDirectory directory, Clock clock) {
        this.clicks = clicks;
        this.directory = directory;
        this.clock = clock;
    }

    AccessLogReport read(InputStream body, Source source) throws IOException {
        LogTally tally = new LogTally();
        LineReader reader = source.format().reader();
        LineIds ids = new LineIds();
        List<LoggedClicks.Redirect> pending = new ArrayList<>();
        try (LogLines lines = new LogLines(body)) {
            for (String line = lines.next(); line != null; line = lines.next()) {
                tally.lines++;
                try {
                    pick(reader, line, source, ids, tally).ifPresent(pending::add);
                } catch (InvalidInputException unreadable) {
                    tally.unreadable(unreadable.detail());
                    tally.refuseIfNothingReadable(HOPELESS_AFTER_ERRORS);
                }
                if (pending.size() == REDIRECTS_A_TRANSACTION) {
                    clicks.count(pending, tally);
                    pending.clear();
                }
            }
        } catch (ZipException | EOFException damaged) {
            throw new InvalidInputException(
                    "body",
                    "The gzip data is damaged or cut short after line " + tally.lines
                            + ". Send the whole file again: what was counted of it won't count twice.");
        }
        tally.refuseIfNothingReadable(1);
        clicks.count(pending, tally);
        return tally.report();
    }

    private Optional<LoggedClicks.Redirect> pick(
            LineReader reader, String line, Source source, LineIds ids, LogTally tally) {
        if (line.length() > LogLines.LONGEST_LINE) {
            throw new InvalidInputException(
                    "body", "The line is longer than " + LogLines.LONGEST_LINE + " characters.");
        }
        LoggedRequest request = reader.read(line);
        if (request == null) {
            return Optional.empty();
        }
        tally.requests++;
        String code = request.code();
        if (!request.isRedirect() || code == null) {
            tally.notRedirects++;
            return Optional.empty();
        }
        if (request.forwarded() && source.originIsUs()) {
            tally.reachedUs++;
            return Optional.empty();
        }
        if (request.at().isAfter(clock.instant().plus(MOST_SKEW))) {
            throw new InvalidInputException("body", "The line's time is in the future.");
        }
        return Optional.of(
                LoggedClicks.Redirect.of(ids.next(request), new LinkName(domainOf(request, source), code), request));
    }

    private String domainOf(LoggedRequest request, Source source) {
        String domain = source.domain();
        if (domain == null && request.host().isEmpty()) {
            throw new InvalidInputException(
                    "body", "The line has no host. Name the short domain in the domain parameter.");
        }
        return domain == null ? directory.domainOf(request.host()) : domain;
    }
}
