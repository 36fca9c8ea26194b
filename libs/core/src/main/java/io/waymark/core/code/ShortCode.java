package io.waymark.core.code;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacterCategory;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.Normalizer2;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.input.Pasted;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a short link after its domain.
 *
 * @param spelling as issued or chosen, in NFC
 * @param folded the same for every letter case: the key in the table and in caches
 */
public record ShortCode(String spelling, String folded) {
    /** The longest code that an import may bring, in characters. */
    public static final int MAX_LENGTH = 255;

    /** The longest code that a person may choose, in characters. */
    public static final int MAX_CUSTOM_LENGTH = 100;

    /** The longest code that is generated, in symbols. */
    public static final int MAX_GENERATED_LENGTH = 20;

    /** The most parts that slashes may divide a code into. It bounds the keys that one visit looks up. */
    public static final int MOST_SEGMENTS = 5;

    /** After a code, asks for the preview page. */
    public static final char PREVIEW_MARK = '+';

    private static final CharMatcher TRAILING_PUNCTUATION = CharMatcher.anyOf(".,;:!?)]}>'\"*/\\…。、，；：！？）」』】”’»،؟।");

    private static final Pattern TRACKING = Pattern.compile("(?i).&(utm_\\w+|fbclid|gclid)=");

    private static final CharMatcher TRAILING =
            TRAILING_PUNCTUATION.or(Pasted.BLANKS).precomputed();

    /** Typed as they are, these end a URL's path, change it, or cut a link short in a message. */
    private static final CharMatcher UNTYPABLE = CharMatcher.anyOf("?#%\\\"<>[]{}|^`;");

    /**
     * Any code that can exist, whether generated, chosen or imported.
     *
     * @throws InvalidInputException naming the field {@code code}
     */
    public static ShortCode of(String text) {
        String spelling = normalize(text);
        String fault = faultOf(spelling);
        if (fault != null) {
            throw invalid(fault);
        }
        return new ShortCode(spelling, fold(spelling));
    }

    /** Whether {@link #of} would accept the text. */
    public static boolean canExist(String text) {
        return faultOf(normalize(text)) == null;
    }

    /**
     * A code that a person chose. It is kept as typed, or refused.
     *
     * @throws InvalidInputException naming the field {@code code}
     */
    public static ShortCode custom(String text, ReservedWords reserved) {
        String spelling = normalize(text);
        if (spelling.codePointCount(0, spelling.length()) > MAX_CUSTOM_LENGTH) {
            throw invalid("The code is longer than " + MAX_CUSTOM_LENGTH + " characters.");
        }
        ShortCode code = of(text);
        char last = spelling.charAt(spelling.length() - 1);
        if (last == PREVIEW_MARK) {
            throw invalid("A code can't end in '+': that asks for the preview of the code before it.");
        }
        if (TRAILING_PUNCTUATION.matches(last)) {
            throw invalid("A code can't end in '" + last
                    + "': it would take visitors from the code without it, copied from a sentence.");
        }
        int untypable = UNTYPABLE.indexIn(spelling);
        if (untypable >= 0) {
            throw invalid("A code can't hold '" + spelling.charAt(untypable)
                    + "': browsers and messaging apps would break the link there.");
        }
        if (TRACKING.matcher(spelling).find()) {
            throw invalid(
                    "A code can't hold a tracking parameter such as '&utm_source=': it would take visitors from the code before the '&'.");
        }
        if (spelling.startsWith(".")) {
            throw invalid("A code can't start with a dot: web servers keep such paths for themselves.");
        }
        requireVisible(spelling);
        if (reserved.contains(firstSegment(code.folded))) {
            throw invalid("'" + firstSegment(spelling) + "' is a reserved word. Choose another code.");
        }
        return code;
    }

    public static boolean isNested(String code) {
        return code.indexOf('/') >= 0;
    }

    public static String firstSegment(String code) {
        return isNested(code) ? code.substring(0, code.indexOf('/')) : code;
    }

    /** {@code a} and {@code a/b} for {@code a/b/c}. */
    public static List<String> ancestors(String code) {
        return IntStream.range(0, code.length())
                .filter(at -> code.charAt(at) == '/')
                .mapToObj(at -> code.substring(0, at))
                .toList();
    }

    /** Unicode's caseless form, from ICU so that it is the same on every JDK. */
    public static String fold(String text) {
        if (CharMatcher.ascii().matchesAllOf(text)) {
            return Ascii.toLowerCase(text);
        }
        String decomposed = Normalizer2.getNFDInstance().normalize(text);
        return normalize(UCharacter.foldCase(decomposed, UCharacter.FOLD_CASE_DEFAULT));
    }

    /** The text in NFC, as spellings are stored. */
    public static String normalize(String text) {
        return CharMatcher.ascii().matchesAllOf(text)
                ? text
                : Normalizer2.getNFCInstance().normalize(text);
    }

    /**
     * What a spelling falls back to when no link has it: {@code docs} for {@code docs.}, {@code docs/}, {@code docs} and
     * a space, or {@code docs&utm_source=news}. May be empty.
     */
    public static String withoutTrailingPunctuation(String text) {
        int parameters = parametersAt(text);
        return TRAILING.trimTrailingFrom(parameters < 0 ? text : text.substring(0, parameters));
    }

    /** Where the first {@code &name=} starts, or -1. Some tools append it though the URL has no query yet. */
    private static int parametersAt(String text) {
        int first = text.indexOf('&', 1);
        int equals = first < 0 ? -1 : text.indexOf('=', first);
        return equals < 0 ? -1 : text.lastIndexOf('&', equals);
    }

    private static @Nullable String faultOf(String spelling) {
        if (spelling.isEmpty()) {
            return "The code is empty.";
        }
        if (spelling.codePointCount(0, spelling.length()) > MAX_LENGTH) {
            return "The code is longer than " + MAX_LENGTH + " characters.";
        }
        List<String> segments = isNested(spelling) ? Splitter.on('/').splitToList(spelling) : List.of(spelling);
        if (segments.contains(".") || segments.contains("..")) {
            return "A code can't be '.' or '..', or hold one between slashes: browsers remove those from a path.";
        }
        if (segments.contains("")) {
            return "A code can't start or end with '/', or hold two in a row.";
        }
        if (segments.size() > MOST_SEGMENTS) {
            return "A code can have " + MOST_SEGMENTS + " parts between slashes.";
        }
        if (segments.size() > 1 && Ascii.equalsIgnoreCase(segments.get(0), ".well-known")) {
            return "A code can't be below .well-known: web servers keep those paths for themselves.";
        }
        for (int i = 0; i < spelling.length(); ) {
            int c = spelling.codePointAt(i);

            if (c <= ' ' || c >= 0x7F) {
                if (UCharacter.isUWhiteSpace(c)) {
                    return "A code can't hold a space or a line break.";
                }
                if (!isStableText(c)) {
                    return "A code can't hold U+%04X, which is not a printable Unicode character.".formatted(c);
                }
            }
            i += Character.charCount(c);
        }
        return null;
    }

    /** An unassigned character could gain a case in a later Unicode version, and with it another key. */
    private static boolean isStableText(int c) {
        int type = UCharacter.getType(c);
        return type != UCharacterCategory.UNASSIGNED
                && type != UCharacterCategory.CONTROL
                && type != UCharacterCategory.SURROGATE
                && c != 0xFFFD;
    }

    /** Joiners and variation selectors shape Persian, Indic scripts and emoji, but would only disguise ASCII. */
    private static void requireVisible(String spelling) {
        int previous = 0;
        for (int c : spelling.codePoints().toArray()) {
            boolean shapes =
                    c == 0x200C || c == 0x200D || UCharacter.hasBinaryProperty(c, UProperty.VARIATION_SELECTOR);
            if (UCharacter.hasBinaryProperty(c, UProperty.DEFAULT_IGNORABLE_CODE_POINT)
                    && !(shapes && previous > 0x7F)) {
                throw invalid("The code holds the invisible character U+%04X. Type it again without.".formatted(c));
            }
            previous = c;
        }
    }

    private static InvalidInputException invalid(String detail) {
        return new InvalidInputException("code", detail);
    }
}
