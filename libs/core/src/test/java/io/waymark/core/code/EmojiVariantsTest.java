package io.waymark.core.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmojiVariantsTest {
    /** A heart, a star, a keycap, a rainbow flag, a circled M, and five hearts among faces. */
    @ParameterizedTest
    @ValueSource(strings = {"x❤_", "⭐_", "1_\u20E3", "🏳_\u200D🌈", "Ⓜ_", "😀❤_❤_❤_😀❤_❤_"})
    void aCodeWithSelectorsAndOneWithoutAreEachOthersVariants(String marked) {
        String with = marked.replace('_', '\uFE0F');
        String without = marked.replace("_", "");

        assertThat(EmojiVariants.of(with)).contains(without).doesNotContain(with);
        assertThat(EmojiVariants.of(without)).contains(with).doesNotContain(without);
    }

    @ParameterizedTest
    @ValueSource(strings = {"menu1", "한글1", "🇹🇼", "葛\uDB40\uDD00"})
    void otherCodesHaveNone(String code) {
        assertThat(EmojiVariants.of(code)).isEmpty();
    }

    @Test
    void everyVariantThatASpellingReachesKeepsOutAllTheOthers() {
        List<String> pieces = List.of("A", "ß", "❤", "❤\uFE0F", "❤\uFE0E", "⭐", "⭐\uFE0F", "😀", "✌🏽", "Ⓜ", "1\u20E3");
        Random random = new Random(4);
        for (int i = 0; i < 2_000; i++) {
            String spelling = random.ints(1 + random.nextInt(6), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            List<String> variants = EmojiVariants.of(spelling);

            assertThat(variants).hasSizeLessThanOrEqualTo(11);
            assertThat(EmojiVariants.of(ShortCode.fold(spelling)))
                    .isEqualTo(variants.stream().map(ShortCode::fold).toList());
            for (String variant : variants) {
                Set<String> others = new HashSet<>(variants);
                others.remove(variant);
                assertThat(EmojiVariants.of(variant).containsAll(others))
                        .as(spelling)
                        .isTrue();
            }
        }
    }
}
