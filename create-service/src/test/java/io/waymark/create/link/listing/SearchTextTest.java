package io.waymark.create.link.listing;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.core.link.LinkName;
import io.waymark.core.url.Destination;
import io.waymark.core.url.PathSegment;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SearchTextTest {
    private static final String LETTERS = "abXY09臺北路Москваé😀";

    private final Random random = new Random(15);

    @Test
    void aWordOfADestinationHasASpellingInItsStoredForm() {
        for (int i = 0; i < 500; i++) {
            String label = text("abc臺北路москва");
            String segment = text(LETTERS);
            String typed = "https://" + label + ".example/" + segment + "?to=" + text(LETTERS + "'{\"");
            String stored = Destination.parse(typed, Set.of(), host -> false).href();

            for (String word : List.of(label, segment, label + ".example/" + segment, typed)) {
                assertThat(SearchText.spellings(word)).as(word).anyMatch(stored::contains);
            }
        }
    }

    @Test
    void aShortLinkNamesItsLinkEscapedOrNot() {
        for (int i = 0; i < 500; i++) {
            String code = text(LETTERS);

            for (String pasted : List.of(
                    "https://GO.example:8443/" + PathSegment.encode(code) + "?a=b#c",
                    "<https://go.example/" + code + ">",
                    "\u00A0go.example/" + code + "+")) {
                assertThat(new SearchText(pasted).names(List.of()))
                        .as(pasted)
                        .contains(new LinkName("go.example", code));
            }
        }
    }

    @Test
    void anyTextCanBeSearchedFor() {
        for (int i = 0; i < 5_000; i++) {
            SearchText search =
                    new SearchText((i % 2 == 0 ? "https://" : "") + text(LETTERS + "/:.%[]@?#\\$ \u00AD\u200D"));

            assertThat(search.names(List.of("go.example"))).hasSizeLessThanOrEqualTo(2);
            assertThat(search.words())
                    .allSatisfy(word -> assertThat(SearchText.spellings(word))
                            .contains(word)
                            .doesNotContain(""));
        }
    }

    @Test
    void aLongTextIsOnePhrase() {
        assertThat(new SearchText("a b c d e f g h i j k").words()).containsExactly("a b c d e f g h i j k");
    }

    private String text(String alphabet) {
        int[] letters = alphabet.codePoints().toArray();
        int[] drawn = random.ints(1 + random.nextInt(8), 0, letters.length)
                .map(i -> letters[i])
                .toArray();
        return new String(drawn, 0, drawn.length);
    }
}
