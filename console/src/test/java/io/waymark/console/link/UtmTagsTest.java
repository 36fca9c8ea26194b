package io.waymark.console.link;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.console.form.Form;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UtmTagsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://example.com/a                       | https://example.com/a?utm_source=a%26b%20c
            https://example.com/a?                      | https://example.com/a?utm_source=a%26b%20c
            https://example.com/?q=1%2B1+2#x?y          | https://example.com/?q=1%2B1+2&utm_source=a%26b%20c#x?y
            https://example.com/?utm_source=o&utm_term=t | https://example.com/?utm_term=t&utm_source=a%26b%20c
            """)
    void aTagJoinsTheQueryAndChangesNothingElse(String url, String tagged) {
        assertThat(UtmTags.add(url, Form.parse("utm_source=a%26b+c&utm_term="))).isEqualTo(tagged);
    }

    @Test
    void withNoTagTheUrlStaysAsTyped() {
        assertThat(UtmTags.add("example.com/?&a#", Form.parse("utm_source=+"))).isEqualTo("example.com/?&a#");
    }
}
