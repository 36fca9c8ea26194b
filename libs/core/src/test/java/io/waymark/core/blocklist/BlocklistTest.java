package io.waymark.core.blocklist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlocklistTest {
    private static final Path DATA = Path.of(System.getProperty("waymark.root"), "../shared/data");
    private static final Blocklist LIST = Blocklist.read(Blocklist.builder(7)
            .block("evil.example")
            .block("bücher.example")
            .block("192.0.2.1")
            .block("https://big.example/users/mallory/")
            .block("http://big.example/form?id=7")
            .block("big.example/page.html")
            .allow("good.evil.example")
            .build()
            .toBytes());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://evil.example/",
                "https://evil.example",
                "http://EVIL.example./x",
                "https://a.b.c.d.e.f.evil.example/x",
                "https://evil.example:8443/",
                "https://%65vil.example/",
                "https://.evil..example/",
                "https://evil.example?x/",
                "https://good.example%2f@evil.example/",
                "https://evil.example\\@good.example/",
                "https://ｅvil。example/",
                "https://xn--bcher-kva.example/",
                "http://3221225985/",
                "http://0xc0.0.2.0x1/",
                "http://[::ffff:c000:201]/",
                "https://big.example/users/mallory/a/b",
                "https://big.example//users/x/../%256dallory/",
                "https://big.example/form?id=7#top",
                "https://www.big.example/page.html?utm=1"
            })
    void noSpellingOfAListedPlaceSlipsBy(String url) {
        assertThat(LIST.lists(url)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://big.example/",
                "https://big.example/users/alice/",
                "https://big.example/form?id=8",
                "https://big.example/form",
                "https://notevil.example/",
                "https://evil.example.com/",
                "https://example.com/evil.example/",
                "https://good.evil.example/x",
                "mailto:abuse@evil.example",
                "http://192.0.2.10/",
                "app://",
                "app:///",
                "https://./",
                ""
            })
    void neighboursAndAllowedPlacesPass(String url) {
        assertThat(LIST.lists(url)).isFalse();
    }

    @Test
    void aUrlIsListedExactlyWhenOneOfItsExpressionsIs() {
        Random random = new Random(4);
        Set<String> entries = Stream.generate(
                        () -> CanonicalUrl.of(anyUrl(random)).expression())
                .limit(150)
                .collect(Collectors.toSet());
        Blocklist.Builder builder = Blocklist.builder(random.nextLong());
        entries.forEach(builder::block);
        Blocklist list = builder.build();

        Map<Boolean, List<String>> urls =
                Stream.generate(() -> anyUrl(random)).limit(10_000).collect(Collectors.partitioningBy(list::lists));

        Predicate<String> expressed =
                url -> CanonicalUrl.of(url).expressions().stream().anyMatch(entries::contains);
        assertThat(urls.get(true)).hasSizeGreaterThan(500).allMatch(expressed);
        assertThat(urls.get(false)).hasSizeGreaterThan(500).noneMatch(expressed);
    }

    @Test
    void aDamagedSnapshotIsRefusedAndNoBytesAreAnEmptyOne() {
        byte[] bytes = LIST.toBytes();
        for (int i = 0; i < bytes.length; i++) {
            byte[] flipped = bytes.clone();
            flipped[i] ^= 1;
            byte[] cut = Arrays.copyOf(bytes, Math.max(i, 1));
            assertThatThrownBy(() -> Blocklist.read(flipped)).isInstanceOf(IllegalArgumentException.class);
            assertThatThrownBy(() -> Blocklist.read(cut)).isInstanceOf(IllegalArgumentException.class);
        }
        assertThat(Blocklist.read(new byte[0]).isEmpty()).isTrue();
    }

    @Test
    void mergingKeepsEachEntryOnce() {
        assertThat(Blocklist.builder(7)
                        .addAll(LIST)
                        .addAll(LIST)
                        .block("EVIL.example/")
                        .build()
                        .toBytes())
                .isEqualTo(LIST.toBytes());
    }

    @Test
    @Tag("data")
    void safeBrowsingsExamplesHold() throws IOException {
        assertThat(examples("canonicalization.json")).hasSize(33).allSatisfy(example -> {
            CanonicalUrl url = example.has("input_hex")
                    ? CanonicalUrl.of(
                            HexFormat.of().parseHex(example.get("input_hex").asText()))
                    : CanonicalUrl.of(example.get("input").asText());
            assertThat(url).hasToString(example.get("expected").asText());
        });
        assertThat(examples("expressions.json"))
                .hasSize(3)
                .allSatisfy(example -> assertThat(
                                CanonicalUrl.of(example.get("input").asText()).expressions())
                        .containsExactlyInAnyOrderElementsOf(example.get("expected")
                                .valueStream()
                                .map(JsonNode::asText)
                                .toList()));
    }

    @Test
    @Tag("data")
    void aMillionOtherEntriesBlockNoRealUrl() throws IOException {
        List<String> real = Files.readAllLines(DATA.resolve("urls/real-urls.txt"));
        List<String> hosts =
                real.stream().map(url -> CanonicalUrl.of(url).host()).toList();
        Blocklist.Builder builder = Blocklist.builder(5);
        for (int i = 0; i < 500_000; i++) {
            builder.block("host" + i + ".example").block(hosts.get(i % hosts.size()) + "/listed/" + i);
        }
        Blocklist list = builder.build();

        assertThat(list.size()).isEqualTo(1_000_000);
        assertThat(real).noneMatch(list::lists);
        assertThat(list.lists("https://www.host499999.example/x")).isTrue();
    }

    private static List<JsonNode> examples(String file) throws IOException {
        return new ObjectMapper()
                .readTree(DATA.resolve("safe-browsing").resolve(file).toFile())
                .valueStream()
                .toList();
    }

    private static String anyUrl(Random random) {
        return "https://" + pick(random, 1 + random.nextInt(6), "a.", "b.", "c.", "B.", "d..", "1.")
                + pick(random, 1, "x", "y", "z.", "x:81") + "/"
                + pick(random, random.nextInt(6), "p/", "q/", "r", "%70/", "../", "/", "?s", "#t", "\\");
    }

    private static String pick(Random random, int count, String... pieces) {
        return random.ints(count, 0, pieces.length).mapToObj(i -> pieces[i]).collect(Collectors.joining());
    }
}
