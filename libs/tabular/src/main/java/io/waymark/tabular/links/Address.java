package io.waymark.tabular.links;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.PathSegment;
import io.waymark.core.url.WebUrl;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a row says that its link is.
 *
 * @param domain null for the default one
 */
public record Address(@Nullable String domain, ShortCode code) {
    private static final Pattern REWRITTEN_NUMBER = Pattern.compile("\\d([.,]\\d+)?[eE]\\+\\d+|\\d+[.,]0+");
    private static final Pattern SCHEME = Pattern.compile("https?://", Pattern.CASE_INSENSITIVE);
    private static final CharMatcher SLASH = CharMatcher.is('/');

    /** The row's own address, then those of its custom links, as Bitly lists them. */
    public static List<Address> allOf(ImportRow row, Placement placement) {
        List<Address> addresses = new ArrayList<>();
        if (!row.get(ImportField.CODE).isEmpty()
                || !row.get(ImportField.SHORT_URL).isEmpty()) {
            addresses.add(main(row, placement));
        }
        String domain =
                addresses.isEmpty() ? Strings.emptyToNull(row.get(ImportField.DOMAIN)) : addresses.get(0).domain;
        for (String custom : customLinks(row)) {
            addresses.add(custom.contains("/") ? of(shortUrl(custom)) : new Address(domain, ShortCode.of(custom)));
        }
        if (addresses.isEmpty()) {
            throw new InvalidInputException(
                    "code", "The row has no code or short link. To make new codes, use a batch.");
        }
        return addresses;
    }

    public static List<String> customLinks(ImportRow row) {
        String text = row.get(ImportField.CUSTOM_LINKS);
        return Cells.list(text.startsWith("[") ? text : text.replaceAll("[\\s,;]", "|"), '|');
    }

    private static Address main(ImportRow row, Placement placement) {
        String domain = Strings.emptyToNull(row.get(ImportField.DOMAIN));
        String code = SLASH.trimFrom(row.get(ImportField.CODE));
        if (row.get(ImportField.SHORT_URL).isEmpty()) {
            if (row.layout().source() != LinkSource.WAYMARK
                    && REWRITTEN_NUMBER.matcher(code).matches()) {
                throw Cells.invalid(
                        "code",
                        code,
                        "looks like a code that a spreadsheet rewrote as a number. Load that"
                                + " column as text or, if the code is right, give it in a shortUrl column.");
            }
            return new Address(domain, ShortCode.of(placement.codeOf(code)));
        }
        WebUrl url = shortUrl(row.get(ImportField.SHORT_URL));
        Address linked = of(url);
        // Shlink's code column is the path as sent, escapes and all. The short link may have a folder before the code.
        if (code.isEmpty()
                || code.equals(SLASH.trimFrom(url.path()))
                || linked.code.spelling().endsWith("/" + code)) {
            return new Address(domain == null ? linked.domain : domain, linked.code);
        }
        // A spreadsheet turns the code 0101 into 101, and leaves the short link alone.
        if (!ShortCode.fold(code).equals(linked.code.folded())) {
            throw Cells.invalid(
                    "code",
                    code,
                    "is not the code of the row's short link, '" + linked.code.spelling()
                            + "'. Correct one of them, or remove one of the two columns.");
        }
        return new Address(domain == null ? linked.domain : domain, ShortCode.of(code));
    }

    private static WebUrl shortUrl(String text) {
        try {
            return WebUrl.parse(SCHEME.matcher(text).lookingAt() ? text : "https://" + text);
        } catch (InvalidInputException notAUrl) {
            throw Cells.invalid("shortUrl", text, "is not a short link such as go.example/abc.");
        }
    }

    private static Address of(WebUrl url) {
        String code = PathSegment.decode(SLASH.trimFrom(url.path()));
        if (code == null || code.isEmpty()) {
            throw Cells.invalid("shortUrl", url.href(), "has no readable code after its domain.");
        }
        return new Address(url.host(), ShortCode.of(code));
    }
}
