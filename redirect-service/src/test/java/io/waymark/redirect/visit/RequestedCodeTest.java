package io.waymark.redirect.visit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RequestedCodeTest {
    @Test
    void emojiVariantsKeepWhatTheVisitorTyped() {
        String heart = "\u2764";
        List<RequestedCode> tried = new ArrayList<>();
        for (RequestedCode code = RequestedCode.of(heart); code != null; code = code.otherwise()) {
            tried.add(code);
        }

        assertThat(tried)
                .extracting(RequestedCode::spelling)
                .containsExactly(heart, heart + "\uFE0F", heart + "\uFE0E");
        assertThat(tried).extracting(RequestedCode::typed).containsOnly(heart);
    }
}
