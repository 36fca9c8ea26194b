package io.waymark.tabular.links;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import io.waymark.core.input.InvalidInputException;
import io.waymark.tabular.Header;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/** The shortener that wrote a file, known by its column names. It decides whether letter case matters in a code. */
public enum LinkSource {
    WAYMARK("Waymark", true, "caseSensitive"),
    DUB("Dub", false, "shortLink destinationUrl", "shortLink key"),
    REBRANDLY("Rebrandly", false, "slashtag"),
    SHORT_IO("Short.io", false, "originalUrl idString", "originalUrl shortUrl path", "originalUrl originalPath"),
    BITLY("Bitly", true, "bitlink", "customLink", "link longUrl", "link destinationUrl"),
    SHLINK("Shlink", true, "longUrl shortCode", "longUrl shortUrl"),
    YOURLS("YOURLS", true, "keyword", "source target"),
    /** Case matters here, since two codes that differ only in case can then both be kept. */
    OTHER("other", true, "");

    private final String title;
    private final boolean caseSensitive;
    private final ImmutableList<String> signatures;

    LinkSource(String title, boolean caseSensitive, String... signatures) {
        this.title = title;
        this.caseSensitive = caseSensitive;
        this.signatures = ImmutableList.copyOf(signatures);
    }

    public String title() {
        return title;
    }

    public boolean isCaseSensitive() {
        return caseSensitive;
    }

    /** Whether it passes a visitor's query on unless told not to. The visitor's value then replaces the link's own. */
    public boolean forwardsQuery() {
        return this == SHLINK || this == DUB;
    }

    /** The ways in which it can close a link. */
    Set<ImportField> limits() {
        return switch (this) {
            case SHLINK -> Set.of(ImportField.STARTS_AT, ImportField.EXPIRES_AT, ImportField.MAX_CLICKS);
            case DUB, SHORT_IO -> Set.of(ImportField.PASSWORD, ImportField.EXPIRES_AT);
            case BITLY, REBRANDLY -> Set.of(ImportField.EXPIRES_AT);
            case WAYMARK, YOURLS, OTHER -> Set.of();
        };
    }

    static LinkSource of(Header header) {
        Splitter names = Splitter.on(' ').omitEmptyStrings();
        return Arrays.stream(values())
                .filter(source -> source.signatures.stream()
                        .anyMatch(signature -> names.splitToStream(signature).allMatch(header::has)))
                .findFirst()
                .orElseThrow();
    }

    public static LinkSource parse(String title) {
        return Arrays.stream(values())
                .filter(source -> Header.key(source.title).equals(Header.key(title)))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        "source",
                        "'" + title + "' is not one of "
                                + Arrays.stream(values()).map(LinkSource::title).collect(Collectors.joining(", "))
                                + "."));
    }
}
