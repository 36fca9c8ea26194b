package io.waymark.core.url;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.core.input.InvalidInputException;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DestinationTest {
    private static Destination parse(String raw) {
        return Destination.parse(raw, Set.of("Viber", "javascript"), "go.example"::equals);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://example.com/out?to=https%3A%2F%2Fexample.org%2F%3Fq%3Dred%2520pad%26f%5B0%5D%3D1%23top",
                "https://example.com/wiki/2+2_(TV)?one+two",
                "https://example.com/search?q=a%20|%20rex%20[^%3A]%2B",
                "https://example.com/?token#part2",
                "mailto:team@example.com?body=One%0D%0ATwo",
                "viber://pa?chatURI=example",
                "tel:5550100",
                "sms:+15550100?body=hi",
                "https://go.example.com/x",
                "https://www.go.example/x"
            })
    void leavesAloneWhatABrowserWould(String url) {
        assertThat(parse(url).href()).isEqualTo(url);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        https://bücher.example/            | https://xn--bcher-kva.example/
        https://faß.example/               | https://xn--fa-hia.example/
        https://example.com/people/märta/  | https://example.com/people/m%C3%A4rta/
        example.com/news                   | https://example.com/news
        example.com:8080/x                 | https://example.com:8080/x
        localhost:3000                     | https://localhost:3000/
        192.0.2.1:8080                     | https://192.0.2.1:8080/
        [2001:DB8:0::1]:8443/x             | https://[2001:db8::1]:8443/x
        //example.com/x                    | https://example.com/x
        example.com?to=https://example.org | https://example.com/?to=https://example.org
        HTTP://Example.COM:80/a/../b c     | http://example.com/b%20c
        http://0x7f.1/                     | http://127.0.0.1/
        """)
    void writesWhatABrowserWouldSend(String raw, String href) {
        assertThat(parse(raw).href()).isEqualTo(href);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        javascript:alert(1)             | never allowed
        JaVa\tScript:1                  | never allowed
        data:text/html,hi               | never allowed
        file:///etc/hosts               | never allowed
        ftp://example.com/              | 'ftp:' is not allowed
        https://me:secret@example.com/  | user name or password
        team@example.com                | user name or password
        https://go.example/x            | short domain
        HTTP://GO.EXAMPLE.:8443/x       | short domain
        https://ｇｏ。example/x          | short domain
        go.example:8080/x               | short domain
        /news                           | relative
        hello                           | not a URL
        https://                        | no host
        https://exa mple.com/           | host is not
        https://example.com:65536/      | port
        mailto:                         | nothing after
        """, quoteCharacter = '"')
    void refusesAndNamesTheCause(String raw, String cause) {
        assertThatThrownBy(() -> parse(raw))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anAppsSchemeNeedsTheOperatorsLeave() {
        assertThatThrownBy(() -> Destination.parse("viber://pa?chatURI=example", Set.of(), host -> false))
                .hasMessageContaining("viber");
    }

    @Test
    void theLengthLimitCountsEncodedBytes() {
        String longest = "https://example.com/" + "a".repeat(Destination.MAX_BYTES - 20);

        assertThat(parse(longest).href()).isEqualTo(longest);
        assertThatThrownBy(() -> parse(longest + "a")).hasMessageContaining("8,192");
        assertThatThrownBy(() -> parse("https://example.com/" + "ä".repeat(1400)))
                .hasMessageContaining("8,192");
        assertThatThrownBy(() -> parse("https://" + "ä".repeat(3000) + ".example/"))
                .hasMessageContaining("host");
    }

    @Test
    void onlyWebAddressesHaveAHost() {
        assertThat(parse("https://Example.com./").host()).isEqualTo("example.com");
        assertThat(parse("mailto:team@example.com").host()).isNull();
        assertThat(parse("viber://pa").host()).isNull();
    }

    @Test
    void whateverIsAcceptedFitsAHeaderAndParsesToItself() {
        List<String> starts = List.of("https://", "http:", "", "mailto:", "viber:", "viber://", "https://example.com/");
        List<String> pieces = List.of(
                "a", "B", "1", "0x", ".", "..", "/", "\\", "?", "#", "%", "%2e", "%41", ":", "@", "[", "]", "::", " ",
                "\r\n", "\0", "\u007f", "ä", "ß", "한", "\ud800", "😀", "xn--", "'", "\"", "^", "|", ".com");
        Random random = new Random(1);
        int accepted = 0;
        for (int i = 0; i < 20_000; i++) {
            String raw = starts.get(random.nextInt(starts.size()))
                    + random.ints(random.nextInt(8), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .collect(Collectors.joining());
            Destination destination;
            try {
                destination = parse(raw);
            } catch (InvalidInputException refused) {
                continue;
            }
            accepted++;
            assertThat(destination.href()).as(raw).matches("[a-z]+:[ -~]*[!-~]");
            assertThat(parse(destination.href())).as(raw).isEqualTo(destination);
            assertThat(Destination.stored(destination.href())).as(raw).isEqualTo(destination);
        }
        assertThat(accepted).isGreaterThan(5000);
    }
}
