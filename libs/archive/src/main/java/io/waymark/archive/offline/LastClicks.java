package io.waymark.archive.offline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import io.waymark.archive.folder.Archive;
import io.waymark.core.accesslog.LineReader;
import io.waymark.core.accesslog.LogFormat;
import io.waymark.core.accesslog.LoggedRequest;
import io.waymark.core.agent.AgentRules;
import io.waymark.core.agent.Kind;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.ArchivedLink;
import io.waymark.core.link.Link;
import io.waymark.core.url.DomainName;
import io.waymark.tabular.CsvReader;
import io.waymark.tabular.CsvWriter;
import io.waymark.tabular.FormulaGuard;
import io.waymark.tabular.TableRow;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Folds access logs into each link's last click by a person. Folding a log twice changes nothing. */
public final class LastClicks {
    public static final String FILE = "last-clicks.csv";

    private static final int SHOWN = 20;

    /** {@code links} counts those with a last click, from earlier logs too; {@code examples} names unreadable lines. */
    public record Result(long links, long unreadable, List<String> examples) {}

    private final Archive archive;
    private final LogFormat format;

    /** By domain and folded code, then by the spelling that was asked for. */
    private final Map<String, Map<String, Instant>> clicks = new HashMap<>();

    private final List<String> examples = new ArrayList<>();
    private long unreadable;

    /** With no format, the logs are those of the server that the archive is for. */
    public LastClicks(Archive archive, @Nullable LogFormat format) {
        this.archive = archive;
        this.format = requireNonNullElse(
                format,
                switch (archive.manifest().options().format()) {
                    case CADDY -> LogFormat.CADDY;
                    case S3 -> LogFormat.S3;
                    case CLOUDFLARE, CLOUDFLARE_PAGES -> LogFormat.CLOUDFLARE;
                    default -> LogFormat.JSON;
                });
    }

    /** A log whose name ends in {@code .gz} is unpacked. */
    public Result fold(List<Path> logs) throws IOException {
        Path file = archive.folder().resolve(FILE);
        if (Files.exists(file)) {
            readEarlier(file);
        }
        for (Path log : logs) {
            read(log);
        }
        Path next = file.resolveSibling(FILE + ".new");
        long links = write(next);
        Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
        return new Result(links, unreadable, examples);
    }

    private void readEarlier(Path file) throws IOException {
        try (CsvReader rows = CsvReader.open(
                Files.newInputStream(file), header -> header.has("lastClickAt"), "a column named lastClickAt")) {
            rows.forEachRemaining(row -> add(row.cell(0), FormulaGuard.remove(row.cell(1)), timeIn(row, file)));
        }
    }

    private static Instant timeIn(TableRow row, Path file) {
        try {
            return Instant.parse(row.cell(2));
        } catch (DateTimeException changed) {
            throw new InvalidInputException(
                    "archive",
                    "Line " + row.line() + " of " + file
                            + " has no time such as 2030-01-31T12:00:00Z in its third column.");
        }
    }

    private void read(Path log) throws IOException {
        LineReader reader = format.reader();
        try (InputStream raw = Files.newInputStream(log);
                LineNumberReader lines = new LineNumberReader(new InputStreamReader(
                        log.toString().endsWith(".gz") ? new GZIPInputStream(raw) : raw, UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                try {
                    take(reader.read(line));
                } catch (InvalidInputException fault) {
                    if (unreadable++ < SHOWN) {
                        examples.add(log + ", line " + lines.getLineNumber() + ": " + fault.detail());
                    }
                }
            }
        } catch (ZipException | EOFException damaged) {
            throw new InvalidInputException("log", log + " is not a whole gzip file. No last click was changed.");
        }
    }

    /** A visit to a notice page is no redirect, so it is no click. */
    private void take(@Nullable LoggedRequest request) {
        if (request == null || !request.isRedirect() || !request.method().equals("GET")) {
            return;
        }
        String code = request.code();
        if (code != null && AgentRules.BUILT_IN.kindOf(request.userAgent()) == Kind.PERSON) {
            String host = DomainName.normalize(request.host());
            String domain = DomainName.ofHost(host, archive.manifest().site().defaultDomain());
            add(domain, ShortCode.normalize(code), request.at());
            add(domain, ShortCode.withoutTrailingPunctuation(ShortCode.normalize(code)), request.at());
        }
    }

    private void add(String domain, String spelling, Instant time) {
        clicks.computeIfAbsent(keyOf(domain, spelling), key -> new HashMap<>(2))
                .merge(spelling, time, Comparators::max);
    }

    private long write(Path file) throws IOException {
        AtomicLong links = new AtomicLong();
        try (Writer out = Files.newBufferedWriter(file)) {
            CsvWriter csv = new CsvWriter(out);
            csv.row("domain", "code", "lastClickAt");
            archive.rows()
                    .map(ArchivedLink::link)
                    .forEach(row -> lastClickOf(row).ifPresent(time -> {
                        csv.row(row.domain(), row.code(), time);
                        links.incrementAndGet();
                    }));
        }
        return links.get();
    }

    private Optional<Instant> lastClickOf(Link row) {
        return clicks.getOrDefault(keyOf(row.domain(), row.code()), Map.of()).entrySet().stream()
                .filter(asked -> row.isReachedBy(asked.getKey()))
                .map(Map.Entry::getValue)
                .max(Comparator.naturalOrder());
    }

    private static String keyOf(String domain, String spelling) {
        return domain + "/" + ShortCode.fold(spelling);
    }
}
