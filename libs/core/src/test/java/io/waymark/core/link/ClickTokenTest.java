package io.waymark.core.link;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.HashFunction;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ClickTokenTest {
    private static final HashFunction KEY = ClickToken.signer("a key");
    private static final ClickToken TOKEN =
            new ClickToken(new LinkName("go.example", "문서/setup"), "side é", 1_900_000_000_000L, -7);

    @Test
    void onlyTheVeryTextThatTheKeySignedIsAccepted() {
        String text = TOKEN.sign(KEY);
        Random random = new Random(1);

        assertThat(text).matches("[\\w-]+");
        assertThat(ClickToken.verify(text, KEY)).contains(TOKEN);
        assertThat(ClickToken.verify(text, ClickToken.signer("another"))).isEmpty();
        for (int i = 0; i < 5_000; i++) {
            int at = random.nextInt(text.length());
            String changed = random.nextBoolean()
                    ? text.substring(0, at)
                    : text.substring(0, at) + (char) (' ' + random.nextInt(95)) + text.substring(at + 1);
            assertThat(ClickToken.verify(changed, KEY).isPresent()).as(changed).isEqualTo(changed.equals(text));
        }
    }

    @Test
    void itReplacesAnyOtherAndStaysBeforeTheFragment() {
        assertThat(TOKEN.addTo("https://example.org/?wm%5Fclick=x&a=1#top", KEY))
                .isEqualTo("https://example.org/?a=1&wm_click=" + TOKEN.sign(KEY) + "#top");
        assertThat(TOKEN.addTo("tel:+15550100", KEY)).isEqualTo("tel:+15550100");
    }
}
