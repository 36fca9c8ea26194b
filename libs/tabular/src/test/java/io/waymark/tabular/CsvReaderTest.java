package io.waymark.tabular;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvReaderTest {
    private static CsvReader open(byte[] file) throws IOException {
        return CsvReader.open(new ByteArrayInputStream(file), header -> header.has("url"), "a column named url");
    }

    private static List<TableRow> rows(String file) throws IOException {
        try (CsvReader reader = open(file.getBytes(UTF_8))) {
            return ImmutableList.copyOf(reader);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "url,slug\nhttps://example.com/p,spring\n",
                "url;slug\r\nhttps://example.com/p;spring\r\n",
                "url\tslug\rhttps://example.com/p\tspring",
                "\uFEFF\"url\",\"slug\"\n\"https://example.com/p\",\"spring\"\n",
                "sep=;\nurl;slug\nhttps://example.com/p;spring\n",
                "\"Links, 2030\n\n URL ; Slug ;\n \nhttps://example.com/p; \"spring\" ;\n;;\n\n"
            })
    void aTableReadsTheSameHoweverItWasSaved(String file) throws IOException {
        assertThat(rows(file)).extracting(TableRow::cells).containsExactly(List.of("https://example.com/p", "spring"));
    }

    @Test
    void linesCountFromTheFirstLineOfTheFile() throws IOException {
        assertThat(rows("Title\r\n\r\nurl,title\r\na,\"two\r\nlines\"\r\n\r\nb,\r\nc"))
                .extracting(TableRow::line)
                .containsExactly(4L, 7L, 8L);
    }

    @Test
    void aShortRowIsPaddedAndALongOneIsMarked() throws IOException {
        assertThat(rows("url,slug\na\nb,c,d\n"))
                .containsExactly(
                        new TableRow(2, List.of("a", ""), false), new TableRow(3, List.of("b", "c", "d"), true));
    }

    @Test
    void anEmptyCellBetweenTabsKeepsItsColumn() throws IOException {
        assertThat(rows("url\ttags\tslug\na\t\tb\n").get(0).cells()).containsExactly("a", "", "b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "UTF-16"})
    void anotherEncodingIsRefusedByName(String charset) {
        assertThatThrownBy(() -> open("url\nhttps://example.com/märta\n".getBytes(charset)))
                .hasMessageContaining("not UTF-8");
    }

    @Test
    void aFileWithoutTheHeaderSaysWhatIsWanted() {
        assertThatThrownBy(() -> rows("name,age\n")).hasMessageContainingAll("a column named url", "name,age");
        assertThatThrownBy(() -> rows("\uFEFF")).hasMessage("The file is empty.");
    }

    @Test
    void anUnclosedQuoteNamesItsLineWithoutSwallowingTheFile() {
        assertThatThrownBy(() -> rows("url\na\n\"b\nc\n")).hasMessageContainingAll("line 3", "quotes");
        assertThatThrownBy(() -> rows("url\na\n\"b\n" + "c\n".repeat(200_000)))
                .hasMessageContainingAll("line 3", "256 KB");
    }

    @Test
    void twoColumnsOfOneNameAreAmbiguous() {
        assertThatThrownBy(() -> new Header(List.of("Long URL", "long_url")).find(List.of("longUrl")))
                .hasMessageContaining("Two columns");
    }
}
