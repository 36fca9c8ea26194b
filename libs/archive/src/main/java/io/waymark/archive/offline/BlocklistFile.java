package io.waymark.archive.offline;

import com.google.common.base.CharMatcher;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.net.IpAddresses;
import java.io.BufferedReader;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A list with a host or a URL on each line, or in the form of a hosts file. */
public final class BlocklistFile {
    private static final Pattern COMMENT = Pattern.compile("(^|\\s)#.*");
    private static final Pattern ENTRY = Pattern.compile("(?i)(https?://)?[^\\s/,;\"<>*|^]+(/\\S*)?");

    private BlocklistFile() {}

    /** Refuses the whole file at a line that is neither, since that line's links would stay up unnoticed. */
    public static Stream<String> entries(BufferedReader text) {
        AtomicLong number = new AtomicLong();
        return text.lines().flatMap(line -> entriesOf(line, number.incrementAndGet()));
    }

    private static Stream<String> entriesOf(String line, long number) {
        if (CharMatcher.anyOf("\0\uFFFD").matchesAnyOf(line)) {
            throw new InvalidInputException(
                    "blocklist", "Line " + number + " of the blocklist is not UTF-8. Save the file as UTF-8.");
        }
        String bare =
                COMMENT.matcher(line.replace("\uFEFF", "")).replaceFirst("").strip();
        List<String> words = List.of(bare.split("\\s+"));
        // Two addresses on a line are more likely a list of them than a hosts file's line.
        boolean hostsLine = words.size() > 1
                && IpAddresses.parse(words.get(0)) != null
                && (IpAddresses.parse(words.get(1)) == null || words.get(1).equals("0.0.0.0"));
        List<String> entries = hostsLine ? words.subList(1, words.size()) : List.of(bare);
        if (!bare.isEmpty() && !entries.stream().allMatch(ENTRY.asMatchPredicate())) {
            throw new InvalidInputException(
                    "blocklist",
                    "Line " + number
                            + " of the blocklist is not a host or a URL. Give one on each line, or a hosts file.");
        }
        return bare.isEmpty() ? Stream.of() : entries.stream();
    }
}
