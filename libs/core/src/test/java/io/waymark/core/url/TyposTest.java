package io.waymark.core.url;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TyposTest {
    private static String typed(String text) {
        return Destination.parseNew(text, Set.of(), host -> false).href();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https//example.com/a        | 'https//', which lacks the colon
            HTTP;//example.com          | lacks the colon
            htps//example.com           | lacks the colon
            https/example.com           | once
            https://https://example.com | once
            http://https//example.com   | once
            N/A                         | 'N/A' is not a URL
            n.a.                        | not a URL
            TBD.                        | not a URL
            12/25                       | not a URL
            1.5                         | not a URL
            www.example,com             | not a URL
            """, quoteCharacter = '"')
    void aTypoIsRefusedByNameButALinkThatHoldsItCanBeRestored(String text, String cause) {
        assertThatThrownBy(() -> typed(text)).hasMessageContaining(cause);

        String stored = Destination.parse(text, Set.of(), host -> false).href();
        assertThat(Destination.parse(stored, Set.of(), host -> false).href()).isEqualTo(stored);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://intranet/x",
                "//intranet/x",
                "intranet:8080/x",
                "localhost/x",
                "192.0.2.1/x",
                "[::1]/x",
                "例え。テスト/x",
                "http.example.com./x",
                "example.com/https//x"
            })
    void unusualHostsPass(String text) {
        assertThat(typed(text)).startsWith("https://").endsWith("/x");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u00A0", "\u3000", "\u200B", "\uFEFF", "\u202A", "\u200E \u2069\n", "\uFFFC"})
    void blanksGoFromEitherEndAndStayInTheMiddle(String blank) {
        assertThat(typed(blank + "https://example.com/a" + blank)).isEqualTo("https://example.com/a");
        assertThat(typed("https://example.com/a" + blank + "b")).contains("%");
    }
}
