package io.waymark.core.url;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryForwardingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        https://example.com/5        |             | https://example.com/5
        https://example.com/5        | ''          | https://example.com/5
        https://example.com/#111/222 | ref=mail    | https://example.com/?ref=mail#111/222
        https://example.com/#/a?b    | ref=mail    | https://example.com/?ref=mail#/a?b
        https://example.com/?a=1#top | a=2&b       | https://example.com/?a=1&a=2&b#top
        https://example.com/?        | a           | https://example.com/?a
        https://example.com/?q=why?  | a           | https://example.com/?q=why?&a
        https://example.com/         | q=a+b%20[]% | https://example.com/?q=a+b%20[]%
        """)
    void appendsTheQueryAsReceived(String url, String query, String location) {
        assertThat(QueryForwarding.append(url, query)).isEqualTo(location);
    }

    @ParameterizedTest
    @CsvSource({
        "https://example.com/, true",
        "viber://pa, true",
        "tel:+15550100, false",
        "tel://5550100, false",
        "sms:5550100?body=hi, false",
        "mailto:team@example.com, false",
        "geo:25.03;u=10, false"
    })
    void appliesOnlyToADestinationWithAPath(String url, boolean applies) {
        assertThat(QueryForwarding.appliesTo(url)).isEqualTo(applies);
    }

    @Test
    void escapesWhatWouldBreakTheHeader() {
        assertThat(QueryForwarding.append("https://example.com/", "a\r\nb #\u00c3\u00a4"))
                .isEqualTo("https://example.com/?a%0D%0Ab%20%23%C3%A4");
    }
}
