package io.waymark.archive.offline;

import static io.waymark.archive.Samples.link;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.archive.Samples;
import io.waymark.archive.folder.Archive;
import io.waymark.archive.format.Format;
import io.waymark.archive.table.ArchiveJson;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LastClicksTest {
    private static final String FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";

    @TempDir
    Path folder;

    @Test
    void keepsEachLinksLastClickByAPersonAcrossLogs() throws IOException {
        Archive archive = Samples.write(
                folder,
                Format.NGINX,
                link("-x", "https://example.org/", "caseSensitive", false),
                link("aB", "https://example.org/"),
                link("Ab", "https://example.org/"));
        Path first = Files.write(
                folder.resolve("1.log"),
                List.of(
                        line(5, "/-X.", 302, FIREFOX),
                        line(3, "/aB?q", 302, FIREFOX),
                        "cut off",
                        line(8, "/aB", 302, "curl/8.0"),
                        line(9, "/Ab", 200, FIREFOX)));
        Path second = folder.resolve("2.log.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(second))) {
            out.write((line(1, "/-x", 302, FIREFOX) + "\n" + line(4, "/aB", 302, FIREFOX)).getBytes(UTF_8));
        }

        assertThat(new LastClicks(archive, null).fold(List.of(first)).examples())
                .singleElement()
                .asString()
                .contains("1.log, line 3");
        new LastClicks(archive, null).fold(List.of(second, second));

        assertThat(Files.readAllLines(folder.resolve(LastClicks.FILE)))
                .containsExactly(
                        "domain,code,lastClickAt",
                        "go.example,'-x,2030-03-05T00:00:00Z",
                        "go.example,aB,2030-03-04T00:00:00Z");
    }

    @Test
    void aGzipFileThatIsCutShortIsNamed() throws IOException {
        Archive archive = Samples.write(folder, Format.NGINX, link("aB", "https://example.org/"));
        Path cut = Files.write(folder.resolve("cut.log.gz"), new byte[] {0x1f, (byte) 0x8b, 8});

        assertThatThrownBy(() -> new LastClicks(archive, null).fold(List.of(cut)))
                .hasMessageContaining("cut.log.gz is not a whole gzip file");
    }

    private static String line(int day, String uri, int status, String userAgent) {
        return ArchiveJson.MAPPER
                .valueToTree(Map.of(
                        "time",
                        "2030-03-0" + day + "T00:00:00Z",
                        "host",
                        "go.example",
                        "uri",
                        uri,
                        "status",
                        status,
                        "userAgent",
                        userAgent))
                .toString();
    }
}
