package io.waymark.abuse.feed;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.waymark.abuse.listing.Patterns;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.net.IpAddresses;
import io.waymark.core.policy.Policy;
import io.waymark.tabular.CsvReader;
import io.waymark.tabular.MissingHeaderException;
import io.waymark.tabular.Utf8Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads one version of a feed into a list, and tells a feed from what a server sent in its place. */
final class FeedParser {
    private static final int MOST_ENTRIES = 5_000_000;
    private static final Pattern URLHAUS_ROW = Pattern.compile("\"?\\d+\"? *([,;\\t])");
    private static final Pattern COMMENT = Pattern.compile("\\s#");
    private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
    private static final CharMatcher CELL_EDGES = CharMatcher.whitespace().or(CharMatcher.is('"'));
    private static final CharMatcher EMPTY_ROW = CELL_EDGES.or(CharMatcher.anyOf(",;"));

    /** Hosts files define these for the machine itself. */
    private static final Pattern LOCAL_NAME =
            Pattern.compile("(?i)localhost(\\.localdomain)?|local|broadcasthost|ip6-\\w+|0\\.0\\.0\\.0");

    private final FeedFormat format;
    private final Blocklist.Builder list;
    private int read;
    private int skipped;

    FeedParser(FeedFormat format, Blocklist.Builder list) {
        this.format = format;
        this.list = list;
    }

    Blocklist parse(InputStream bytes) throws IOException, FeedFault {
        try {
            if (format == FeedFormat.PHISHTANK) {
                readTable(bytes);
            } else {
                readLines(bytes);
            }
        } catch (InvalidInputException unreadable) {
            // An error page may repeat the request, key and all, so nothing of it is quoted.
            throw new FeedFault(
                    unreadable instanceof MissingHeaderException header ? header.withoutSample() : unreadable.detail());
        }
        if (skipped > read) {
            throw new FeedFault("It is not in the " + Policy.spelling(format) + " format: " + skipped + " of "
                    + (skipped + read) + " entries can't be read.");
        }
        return list.build();
    }

    /** How many entries named no site, or a whole registry. */
    int skipped() {
        return skipped;
    }

    private void readTable(InputStream bytes) throws IOException, FeedFault {
        CsvReader rows = CsvReader.open(bytes, header -> header.has("url"), "a column named url");
        int column = rows.header().find(List.of("url"));
        while (rows.hasNext()) {
            add(requireNonNull(rows.next()).cell(column));
        }
    }

    private void readLines(InputStream bytes) throws IOException, FeedFault {
        Utf8Text text = new Utf8Text(bytes);
        BufferedReader lines = new BufferedReader(text);
        long number = 1;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            text.startRow(++number);
            String bare = CELL_EDGES.trimFrom(line);
            if (read == 0 && (bare.startsWith("<") || bare.startsWith("{"))) {
                throw new FeedFault("It is a web page or an error document, not a list.");
            }
            if (!bare.startsWith("#") && !EMPTY_ROW.matchesAllOf(bare)) {
                for (String entry : entriesOf(line.strip(), bare)) {
                    add(entry);
                }
            }
        }
    }

    private List<String> entriesOf(String line, String bare) throws IOException {
        Matcher row = URLHAUS_ROW.matcher(line);
        if (format == FeedFormat.URLHAUS && row.lookingAt()) {
            return List.of(thirdCell(line, row.group(1)));
        }
        String entry = COMMENT.split(bare, 2)[0].strip();
        List<String> words = WORDS.splitToList(entry);
        if (format == FeedFormat.HOSTS && words.size() > 1 && IpAddresses.parse(words.get(0)) != null) {
            return words.stream()
                    .skip(1)
                    .filter(LOCAL_NAME.asMatchPredicate().negate())
                    .toList();
        }
        return List.of(entry);
    }

    private static String thirdCell(String line, String separator) throws IOException {
        try (CSVParser cells = CSVParser.parse(
                line,
                CSVFormat.RFC4180
                        .builder()
                        .setDelimiter(separator)
                        .setIgnoreSurroundingSpaces(true)
                        .get())) {
            CSVRecord row = cells.iterator().next();
            return row.size() > 2 ? row.get(2) : "";
        } catch (UncheckedIOException unpairedQuotes) {
            return "";
        }
    }

    private void add(String entry) throws FeedFault {
        try {
            list.block(Patterns.parse(entry.strip()));
        } catch (InvalidInputException notASite) {
            skipped++;
            return;
        }
        if (++read > MOST_ENTRIES) {
            throw new FeedFault("It has more than 5,000,000 entries.");
        }
    }
}
