package io.waymark.core.url;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathForwardingTest {
    @ParameterizedTest
    @CsvSource({
        "https://github.com/acme, a/b, https://github.com/acme/a/b",
        "https://example.org/docs/?v=1#top, a%20b/, https://example.org/docs/a%20b/?v=1#top",
        "https://example.org/, //other.example/x, https://example.org/other.example/x",
        "https://example.org/, c++/a..b/.well, https://example.org/c++/a..b/.well",
        "mailto:a@example.org, b, mailto:a@example.org"
    })
    void theRestGoesAfterThePath(String url, String rest, String expected) {
        assertThat(PathForwarding.staysInside(rest)).isTrue();
        assertThat(PathForwarding.append(url, rest)).isEqualTo(expected);
    }

    @Test
    void noRestLeavesTheHostOrTheFolderHoweverOftenItIsDecoded() {
        List<String> parts = List.of(
                ".", "..", "/", "\\", "%2e", "%2E", "%2f", "%5c", "%25", "2e", "a", ";", "@", ":", "#", "%09", "\t",
                " ", "%3f", "é");
        Random random = new Random(3);
        int refused = 0;
        for (int round = 0; round < 20_000; round++) {
            String rest = random.ints(1 + random.nextInt(7), 0, parts.size())
                    .mapToObj(parts::get)
                    .collect(Collectors.joining());
            if (!PathForwarding.staysInside(rest)) {
                refused++;
                continue;
            }
            String url = PathForwarding.append("https://example.org/acme", rest);
            assertThat(url).matches("[!-~]+");
            for (int decodings = 0; decodings < 3; decodings++) {
                assertThat(WebUrl.parse(url).href()).as(rest).startsWith("https://example.org/acme/");
                url = new String(PercentEncoding.decode(url.getBytes(ISO_8859_1)), ISO_8859_1);
            }
        }
        assertThat(refused).isBetween(500, 10_000);
    }
}
