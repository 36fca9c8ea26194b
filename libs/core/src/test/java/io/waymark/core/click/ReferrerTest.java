package io.waymark.core.click;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReferrerTest {
    @ParameterizedTest
    @CsvSource({
        "https://News.Example:8443/private?q=1, news.example",
        "android-app://com.example.mail/, com.example.mail",
        "https://name:p@ss@a.example/, a.example",
        "https://a.example?from=someone@b.example, a.example",
        "https://a.example#x:y, a.example",
        "/page?next=https://a.example/, ''",
        "://a.example, ''",
        "https://, ''",
        "-, ''",
        ", ''"
    })
    void keepsOnlyTheHost(String referrer, String host) {
        assertThat(Referrer.host(referrer)).isEqualTo(host);
    }

    @Test
    void nothingOfAPathQueryOrLoginIsEverKept() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            StringBuilder url = new StringBuilder(random.nextBoolean() ? "h://" : "");
            random.ints(random.nextInt(12), 0, 7).forEach(pick -> url.append("a.:/?#@".charAt(pick)));
            assertThat(Referrer.host(url.toString())).as(url.toString()).matches("[a.]*");
        }
    }
}
