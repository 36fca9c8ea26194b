package io.waymark.archive.format;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import io.waymark.archive.answer.Answer;
import io.waymark.core.code.EmojiVariants;
import io.waymark.core.code.ShortCode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The spellings that reach a code, for servers that can't fold Unicode. Patterns mean the same to PCRE and to RE2. */
final class Spellings {
    private static final String PUNCTUATION = anyOf(IntStream.range(' ', Character.MAX_VALUE)
            .mapToObj(Character::toString)
            .filter(character -> ShortCode.withoutTrailingPunctuation(character).isEmpty()));

    /** Matches a path that ends in punctuation or {@code &name=value}; the group is what comes before. */
    static final String BEFORE_PUNCTUATION = "(/.+?)" + PUNCTUATION + "{0,15}(?:" + PUNCTUATION + "|&[^&=]*=.*)\\z";

    /** Matches a path that asks for a preview; the group is the link's own path. */
    static final String BEFORE_PREVIEW_MARK = "(/.+)\\" + ShortCode.PREVIEW_MARK + PUNCTUATION + "{0,16}\\z";

    private static final Normalizer2 NFD = Normalizer2.getNFDInstance();

    private Spellings() {}

    static boolean hasCase(String text) {
        return text.codePoints().anyMatch(Spellings::hasCase);
    }

    static boolean hasNonAsciiCase(String text) {
        return text.codePoints().anyMatch(c -> c > 0x7F && hasCase(c));
    }

    private static boolean hasCase(int c) {
        return UCharacter.hasBinaryProperty(c, UProperty.CHANGES_WHEN_CASEMAPPED);
    }

    /** The usual spellings of a code that ignores case, with their ASCII letters in lower case. */
    static Set<String> usual(ShortCode code) {
        if (CharMatcher.ascii().matchesAllOf(code.spelling())) {
            return Set.of(code.folded());
        }
        String spelling = code.spelling();
        return Stream.of(
                        spelling,
                        code.folded(),
                        UCharacter.toLowerCase(Locale.ROOT, spelling),
                        UCharacter.toUpperCase(Locale.ROOT, spelling),
                        NFD.normalize(spelling))
                .filter(variant -> ShortCode.fold(variant).equals(code.folded()))
                .map(Ascii::toLowerCase)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Matches the code in any mix of case, composed or not, when ASCII case is ignored. */
    static String anyCase(ShortCode code) {
        return code.spelling().codePoints().mapToObj(Spellings::anyCase).collect(Collectors.joining());
    }

    /** Matches the link's domain, a slash and any emoji variant of its code. Empty if it has none. */
    static Optional<String> emojiVariants(Answer link) {
        List<String> variants = EmojiVariants.of(link.code().spelling());
        if (variants.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(variants.stream()
                .map(variant -> link.caseSensitive() ? literal(variant) : anyCase(ShortCode.of(variant)))
                .collect(Collectors.joining(
                        "|", literal(link.domain() + "/") + (link.caseSensitive() ? "(?:" : "(?i:"), ")")));
    }

    private static String anyCase(int c) {
        String character = Character.toString(c);
        if (c <= 0x7F) {
            return literal(character);
        }
        Set<String> variants = new TreeSet<>();
        for (String variant : new UnicodeSet(c, c).closeOver(UnicodeSet.CASE_INSENSITIVE)) {
            variants.addAll(List.of(variant, NFD.normalize(variant)));
        }
        return anyOf(variants.stream());
    }

    static String literal(String text) {
        StringBuilder quoted = new StringBuilder(text.length() + 8);
        for (int i = 0; i < text.length(); i++) {
            quoted.append("\\.^$|?*+()[]{}".indexOf(text.charAt(i)) < 0 ? "" : "\\")
                    .append(text.charAt(i));
        }
        return quoted.toString();
    }

    private static String anyOf(Stream<String> texts) {
        return texts.map(Spellings::literal).collect(Collectors.joining("|", "(?:", ")"));
    }
}
