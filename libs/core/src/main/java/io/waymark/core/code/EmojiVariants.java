package io.waymark.core.code;

import com.google.common.base.CharMatcher;
import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The spellings that differ from a code only in its emoji's variation selectors, which keyboards add and apps drop unseen.
 * A stored key keeps its selectors, so each variant has a key of its own and must be looked up apart.
 */
public final class EmojiVariants {
    private static final char AS_TEXT = '\uFE0E';
    private static final char AS_EMOJI = '\uFE0F';
    private static final int KEYCAP = 0x20E3;

    /** The lower case of the one emoji that has a case. */
    private static final int CIRCLED_SMALL_M = 0x24DC;

    /** Every mix of selectors is tried for this many emoji. The count of mixes doubles with each. */
    private static final int MOST_MIXED = 3;

    private static final CharMatcher SELECTORS = CharMatcher.inRange(AS_TEXT, AS_EMOJI);

    private EmojiVariants() {}

    /** At most eleven, the likeliest first, and without the spelling itself. Empty if it has no emoji. */
    public static List<String> of(String spelling) {
        if (CharMatcher.ascii().matchesAllOf(spelling)) {
            return List.of();
        }
        int[] bare = SELECTORS.removeFrom(spelling).codePoints().toArray();
        List<Integer> emoji = IntStream.range(0, bare.length)
                .filter(at -> takesSelector(bare, at))
                .boxed()
                .toList();
        if (emoji.isEmpty()) {
            return List.of();
        }
        IntPredicate textByDefault =
                at -> emoji.contains(at) && !UCharacter.hasBinaryProperty(bare[at], UProperty.EMOJI_PRESENTATION);
        Set<String> variants = new LinkedHashSet<>();
        variants.add(spelled(bare, AS_EMOJI, at -> false));
        variants.add(spelled(bare, AS_EMOJI, textByDefault));
        // Some keyboards also mark the older symbols that need no selector, such as the star U+2B50.
        variants.add(spelled(
                bare, AS_EMOJI, textByDefault.or(at -> emoji.contains(at) && Character.isBmpCodePoint(bare[at]))));
        variants.add(spelled(bare, AS_TEXT, textByDefault));
        if (emoji.size() <= MOST_MIXED) {
            IntStream.range(0, 1 << emoji.size())
                    .forEach(mix -> variants.add(spelled(
                            bare, AS_EMOJI, at -> emoji.contains(at) && (mix >> emoji.indexOf(at) & 1) == 1)));
        }
        variants.remove(spelling);
        return variants.stream().filter(ShortCode::canExist).toList();
    }

    private static boolean takesSelector(int[] text, int at) {
        int c = text[at];
        int next = at + 1 < text.length ? text[at + 1] : 0;
        if (c <= 0x7F) {
            return next == KEYCAP;
        }
        return (c == CIRCLED_SMALL_M || UCharacter.hasBinaryProperty(c, UProperty.EMOJI))
                && !UCharacter.hasBinaryProperty(c, UProperty.EMOJI_COMPONENT)
                && !UCharacter.hasBinaryProperty(next, UProperty.EMOJI_MODIFIER);
    }

    private static String spelled(int[] bare, char selector, IntPredicate selected) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < bare.length; at++) {
            text.appendCodePoint(bare[at]);
            if (selected.test(at)) {
                text.append(selector);
            }
        }
        return ShortCode.normalize(text.toString());
    }

    /** The same for all variants of a code. */
    public static String withoutSelectors(String spelling) {
        return SELECTORS.removeFrom(spelling);
    }
}
