package io.waymark.core.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.PathSegment;
import io.waymark.core.url.WebUrl;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShortCodeTest {
    private static ShortCode custom(String text) {
        return ShortCode.custom(text, ReservedWords.with(List.of(" Careers")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"v1.2_notes~x", "한글", "docs", "Menu1", "a+b", "@team", "❤️", "می\u200cروم"})
    void keepsAChosenCodeAsTyped(String text) {
        assertThat(custom(text).spelling()).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({
        "docs., end in",
        "docs), end in",
        "docs。, end in",
        "docs+, preview",
        "admin, reserved",
        "Login, reserved",
        "robots.txt, reserved",
        "CAREERS, reserved",
        "a//b, two in a row",
        "a/../b, between slashes",
        "a/b/c/d/e/f, 5 parts",
        "admin/b, reserved",
        "a b, space",
        "a\u00a0b, space",
        "a?b, ?",
        "100%x, %",
        ".env, dot",
        "'', empty",
        "a\u200db, invisible",
        "a\u0378, U+0378",
        "a\u0001b, U+0001"
    })
    void refusesAChosenCodeAndSaysWhy(String text, String cause) {
        assertThatThrownBy(() -> custom(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void countsLengthInCharacters() {
        assertThat(custom("😀".repeat(100)).spelling()).hasSize(200);
        assertThatThrownBy(() -> custom("a".repeat(101))).hasMessageContaining("100");
    }

    @Test
    void anImportMayBringWhatNobodyCanChoose() {
        assertThat(List.of("docs.", "docs+", "admin", "a?b", "admin/b")).allMatch(ShortCode::canExist);
        assertThat(List.of("..", "/b", ".well-known/a", "a\0", "\ud800")).noneMatch(ShortCode::canExist);
    }

    @ParameterizedTest
    @CsvSource({"MENU1, menu1", "Straße, strasse", "ΟΔΟΣ, οδοσ", "οδος, οδοσ", "E\u0301, é", "\u212a, k"})
    void foldsCaseAndComposition(String text, String folded) {
        assertThat(ShortCode.of(text).folded()).isEqualTo(folded);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "docs",
                "docs.",
                "docs)",
                "docs/",
                "docs).",
                "docs”",
                "docs ",
                "docs.\u00A0",
                "docs&a=1&b=2",
                "docs.&amp;a="
            })
    void dropsTheSentencesPunctuation(String text) {
        assertThat(ShortCode.withoutTrailingPunctuation(text)).isEqualTo("docs");
    }

    @Test
    void pathSegmentsDecodeOnceAndStrictly() {
        assertThat(PathSegment.decode("%ED%95%9C%EA%B8%80")).isEqualTo("한글");
        assertThat(PathSegment.decode("a+%2541")).isEqualTo("a+%41");
        assertThat(List.of("%", "%4", "%zz", "%C3", "%C0%AF", "%ED%A0%80"))
                .allMatch(raw -> PathSegment.decode(raw) == null);
    }

    @Test
    void whateverIsAcceptedArrivesThroughABrowserUnderItsOwnKey() {
        Random random = new Random(2);
        int accepted = 0;
        for (int i = 0; i < 20_000; i++) {
            int[] characters = random.ints(1 + random.nextInt(4), 0, i % 2 == 0 ? 0x80 : 0x2200)
                    .toArray();
            ShortCode code;
            try {
                code = custom(new String(characters, 0, characters.length));
            } catch (InvalidInputException refused) {
                continue;
            }
            accepted++;
            for (String typed : List.of(code.spelling(), PathSegment.encode(code.spelling()))) {
                String requested =
                        WebUrl.parse("https://go.example/" + typed).path().substring(1);
                assertThat(ShortCode.of(PathSegment.decode(requested))).isEqualTo(code);
            }
            assertThat(ShortCode.fold(code.folded())).isEqualTo(code.folded());
        }
        assertThat(accepted).isGreaterThan(5000);
    }

    @Test
    void base62CountsAndDrawsEverySymbolEvenly() {
        assertThat(List.of(Base62.encode(0, 0), Base62.encode(61, 1), Base62.encode(62, 1), Base62.encode(62, 4)))
                .containsExactly("0", "z", "10", "0010");

        Map<Integer, Long> counts = Base62.random(new Random(3), 62_000)
                .chars()
                .boxed()
                .collect(Collectors.groupingBy(c -> c, Collectors.counting()));
        assertThat(counts.values()).hasSize(62).allMatch(count -> count > 850 && count < 1150);
    }
}
