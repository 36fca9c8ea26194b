package io.waymark.create.link.listing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.util.ULocale;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.LinkName;
import io.waymark.core.url.Destination;
import io.waymark.core.url.Hosts;
import io.waymark.core.url.PathSegment;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What someone typed or pasted as a search, and the forms in which a link may hold it. */
record SearchText(String text) {
    private static final int MOST_WORDS = 10;
    private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
    private static final Pattern NOT_ASCII = Pattern.compile("[^\\x00-\\x7F]+");
    private static final Pattern ADDRESS = Pattern.compile("(?is)(https?://)?([^/?#:]*)(.*)");
    private static final Pattern SHORT_LINK = Pattern.compile("(?is)<?(?:https?://)?([^/?#]+)/([^?#]+).*");

    SearchText {
        text = CharMatcher.whitespace().trimFrom(text);
    }

    /** A link must hold them all. A long text is taken as one phrase. */
    List<String> words() {
        List<String> words = WORDS.splitToStream(text).distinct().toList();
        return words.size() > MOST_WORDS ? List.of(text) : words;
    }

    /** The links that it may name, as a short link or as a code on one of these domains. */
    List<LinkName> names(List<String> domains) {
        Matcher link = SHORT_LINK.matcher(text);
        if (!link.matches()) {
            return domains.stream()
                    .flatMap(domain -> LinkName.parse(domain, text).stream())
                    .toList();
        }
        String path = link.group(2);
        String code = requireNonNullElse(PathSegment.decode(new String(path.getBytes(UTF_8), ISO_8859_1)), path);
        String bare =
                CharMatcher.is(ShortCode.PREVIEW_MARK).trimTrailingFrom(ShortCode.withoutTrailingPunctuation(code));
        return Stream.of(code, bare)
                .distinct()
                .flatMap(spelling -> LinkName.parse(link.group(1), spelling).stream())
                .toList();
    }

    /** The word as typed, as a code is stored, and as a destination is. They are compared without regard to case. */
    static List<String> spellings(String word) {
        Set<String> spellings = new LinkedHashSet<>(List.of(word));
        if (!CharMatcher.ascii().matchesAllOf(word)) {
            spellings.add(ShortCode.fold(word));
            // The cases of a letter have unrelated escapes.
            Stream.of(
                            word,
                            word.toLowerCase(Locale.ROOT),
                            word.toUpperCase(Locale.ROOT),
                            UCharacter.toTitleCase(ULocale.ROOT, word, null))
                    .forEach(cased -> spellings.add(percentEncoded(cased)));
        }
        Matcher address = ADDRESS.matcher(word);
        if (address.matches()) {
            String scheme = requireNonNullElse(address.group(1), "");
            String host = CharMatcher.ascii().matchesAllOf(address.group(2)) ? null : Hosts.parse(address.group(2));
            if (host != null && host.contains("xn--")) {
                spellings.add(scheme + host + percentEncoded(address.group(3)));
            }
            if (!scheme.isEmpty()) {
                spellings.add(asStored(word));
            }
        }
        return List.copyOf(spellings);
    }

    private static String percentEncoded(String text) {
        return NOT_ASCII.matcher(text).replaceAll(run -> PathSegment.encode(run.group()));
    }

    private static String asStored(String url) {
        try {
            return Destination.stored(url).href();
        } catch (InvalidInputException partOfOne) {
            return url;
        }
    }
}
