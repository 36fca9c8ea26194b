package io.waymark.tabular.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.tabular.FileKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinkFileTest {
    @TempDir
    Path folder;

    private LinkFile file(FileKind format, String columns, String text) throws IOException {
        return new LinkFile(Files.writeString(folder.resolve("links"), text), format, ImportField.parseMap(columns));
    }

    private static List<ImportRow> read(LinkFile file) throws IOException {
        List<ImportRow> rows = new ArrayList<>();
        file.survey(rows::add);
        return rows;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BITLY     | Destination URL |           | Link,Custom Link,Date created,Title,Destination URL,Engagements,Status
            BITLY     | Long URL        |           | Title,Bitlink,Long URL,Tags
            BITLY     | long_url        |           | long_url,link,title,created_at
            SHLINK    | longUrl         | shortCode | createdAt,domain,shortCode,shortUrl,longUrl,title,tags,visits
            YOURLS    | url             | keyword   | keyword,url,title,timestamp,ip,clicks
            YOURLS    | target          | source    | source,target,hits
            DUB       | Destination URL |           | Short link,Destination URL,Clicks,Created at
            REBRANDLY | destination     | slashtag  | id,createdAt,shortUrl,domain,slashtag,destination
            SHORT_IO  | originalURL     |           | idString,shortURL,originalURL,title,clicks
            SHORT_IO  | Original URL    | Path      | ID,Short URL,Path,Original URL,Title,Clicks
            WAYMARK   | url             | code      | domain,code,url,status,shortUrl,caseSensitive
            OTHER     | url             | slug      | url,slug,source
            """)
    void aShortenerIsKnownByItsHeader(LinkSource source, String url, String code, String header) throws IOException {
        ColumnLayout layout =
                read(file(FileKind.TEXT, "", header + "\nx\n")).get(0).layout();

        assertThat(layout.source()).isEqualTo(source);
        assertThat(layout.used().get("url")).isEqualTo(url);
        assertThat(layout.used().get("code")).isEqualTo(code);
    }

    @Test
    void aColumnMapWinsOverAKnownName() throws IOException {
        ImportRow row = read(file(
                        FileKind.TEXT, "url:link, code=Title", "Link,Title,Note\nhttps://example.com/,'-a,n\n"))
                .get(0);

        assertThat(row.layout().used()).isEqualTo(Map.of("url", "Link", "code", "Title"));
        assertThat(row.layout().ignored()).containsExactly("Note");
        assertThat(row.get(ImportField.CODE)).isEqualTo("-a");
    }

    @Test
    void aMapThatNamesNoRealColumnOrFieldIsRefused() {
        assertThatThrownBy(() -> read(file(FileKind.TEXT, "code:Name", "url,Nmae\n")))
                .hasMessageContaining("no column 'Name'");
        assertThatThrownBy(() -> ImportField.parseMap("adress:To")).hasMessageContaining("'adress:To'");
    }

    @Test
    void aBrokenJsonLineFailsAlone() throws IOException {
        List<ImportRow> rows = read(file(FileKind.JSON, "", """
                {"url": "a", "tags": ["x"], "title": null}

                {"url": "b"
                {"target": "c", "clicks": 3}
                """));

        assertThat(rows).extracting(ImportRow::line).containsExactly(1L, 3L, 4L);
        assertThat(rows).extracting(row -> row.get(ImportField.URL)).containsExactly("a", "", "c");
        assertThat(rows.get(0).cells()).containsExactly("a", "[\"x\"]", "");
        assertThat(rows.get(1).fault()).contains("JSON object");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a,u,\n", "b,u,2\n"})
    void anExportThatIsCutOffIsRefused(String rows) {
        assertThatThrownBy(() -> read(file(FileKind.TEXT, "", "code,url,endOfExport\n" + rows)))
                .hasMessageContaining("cut off");
    }
}
