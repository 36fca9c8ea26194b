package io.waymark.archive.offline;

import static io.waymark.archive.Samples.NOW;
import static io.waymark.archive.Samples.link;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.archive.Samples;
import io.waymark.archive.folder.Archive;
import io.waymark.archive.format.Format;
import io.waymark.core.link.Link;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RewriteTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeArchive() throws IOException {
        Samples.write(
                folder,
                Format.NGINX,
                link("aB", "https://one.example/secret", "title", "Secret"),
                link("Ab", "https://www.two.example/"),
                link("Menü", "https://three.example/page", "caseSensitive", false),
                link("soon", "https://four.example/", "expiresAt", NOW.plusSeconds(60)));
    }

    @Test
    void goneErasesOneTwinFromEveryFile() throws IOException {
        assertThat(apply(Rewrite.ofLink("https://GO.example:8443/aB", Rewrite.To.GONE, NOW)))
                .containsExactly("deleted", "active", "active", "active");

        assertThat(folder.resolve("waymark.conf"))
                .content()
                .doesNotContain("one.example")
                .contains("two.example");
        assertThat(Samples.rowsOf(folder).get(0).link())
                .extracting(Link::url, Link::title, Link::version)
                .containsExactly(null, null, 2L);
    }

    @Test
    void aCustomCodeIsFoundByAnySpelling() throws IOException {
        assertThat(apply(Rewrite.ofLink("go.example/MEN%C3%9C", Rewrite.To.WARNING, NOW)))
                .containsExactly("active", "active", "disabled", "active");
    }

    @Test
    void aListCoversSubdomainsAndSinglePages() throws IOException {
        String list =
                "\uFEFF# a comment\r\n0.0.0.0 TWO.example\r\n\r\nhttps://three.example/page\r\none.example/other # not ours\r\n";

        assertThat(apply(Rewrite.ofDestinations(entries(list), Rewrite.To.WARNING, NOW)))
                .containsExactly("active", "disabled", "disabled", "active");
    }

    @Test
    void aHostsFileMayBeginWithTheMachinesOwnNames() throws IOException {
        String list = """
                127.0.0.1 localhost
                255.255.255.255 broadcasthost
                fe80::1%lo0 localhost
                ff02::1 ip6-allnodes
                0.0.0.0 0.0.0.0
                0.0.0.0 two.example
                """;

        assertThat(apply(Rewrite.ofDestinations(entries(list), Rewrite.To.WARNING, NOW)))
                .containsExactly("active", "disabled", "active", "active");
    }

    @Test
    void aListInAnotherFormatIsRefusedByLine() {
        assertThatThrownBy(() -> entries("192.0.2.1 192.0.2.2").toList()).hasMessageContaining("Line 1");
        assertThatThrownBy(() ->
                        entries("two.example\n\"1\",\"https://one.example/\"").toList())
                .hasMessageContaining("Line 2");
        assertThatThrownBy(() -> entries("*.two.example").toList()).hasMessageContaining("Line 1");
        assertThatThrownBy(() -> entries(new String("two.example".getBytes(StandardCharsets.UTF_16), UTF_8))
                        .toList())
                .hasMessageContaining("not UTF-8");
    }

    @Test
    void aLinkIsErasedOnceItHasExpired() throws IOException {
        assertThat(apply(Rewrite.ofExpired(NOW.plusSeconds(59)))).containsOnly("active");
        assertThat(apply(Rewrite.ofExpired(NOW.plusSeconds(60))))
                .containsExactly("active", "active", "active", "expired");
    }

    @Test
    void aWarningNeverBringsATombstoneBack() throws IOException {
        apply(Rewrite.ofLink("go.example/aB", Rewrite.To.GONE, NOW));

        assertThat(Rewrite.ofLink("go.example/aB", Rewrite.To.WARNING, NOW).applyTo(Archive.open(folder)))
                .isEqualTo(new Rewrite.Result(1, 0));
    }

    private static Stream<String> entries(String text) {
        return BlocklistFile.entries(new BufferedReader(new StringReader(text)));
    }

    private List<String> apply(Rewrite rewrite) throws IOException {
        rewrite.applyTo(Archive.open(folder));
        return Samples.rowsOf(folder).stream()
                .map(row -> row.link().status().spelling())
                .toList();
    }
}
