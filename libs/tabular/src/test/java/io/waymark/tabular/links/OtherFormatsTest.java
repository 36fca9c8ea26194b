package io.waymark.tabular.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OtherFormatsTest {
    private static final String TABLE =
            "CREATE TABLE `s_url` (\n `keyword` varchar(100), `url` text, `title` text, PRIMARY KEY (`keyword`)\n);\n";

    @TempDir
    Path folder;

    private List<ImportRow> read(String text) throws IOException {
        LinkFile file = LinkFile.of(Files.writeString(folder.resolve("links"), text), Map.of());
        Chains chains = new Chains(Placement.parse(null), "go.example");
        file.survey(chains::note);
        try (Stream<ImportRow> rows = chains.rowsOf(file)) {
            return rows.toList();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{'url': 'u', 'code': 'a'}, {'url': 'v', 'code': 'b'}]",
                "\uFEFF[\r\n {\r\n  'url': 'u',\r\n  'code': 'a'\r\n },\r\n {'code': 'b', 'url': 'v'}\r\n]\r\n",
                "{'total': 2, 'meta': {'data': 1}, 'data': [{'target': 'u', 'slug': 'a'}, {'target': 'v', 'slug': 'b'}]}",
                "{'shortUrls': {'data': [{'longUrl': 'u', 'shortCode': 'a'}, {'longUrl': 'v', 'shortCode': 'b'}], 'pagination': {}}}",
                "{'url': 'u', 'code': 'a'}\n{'url': 'v', 'code': 'b'}"
            })
    void jsonReadsTheSameInEveryWrapping(String json) throws IOException {
        assertThat(read(json.replace('\'', '"')))
                .extracting(row -> row.get(ImportField.CODE) + row.get(ImportField.URL))
                .containsExactly("au", "bv");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'meta': {'validUntil': '2023-01-01T00:00:00Z'}",
                "'expiresAt': null, 'a': {'b': {'expiry_date': '2023-01-01'}}",
                "'valid_since': '2090-01-01'",
                "'password': {'enabled': true}",
                "'hasPassword': true",
                "'banned': false, 'disabledAt': '2023-01-01'",
                "'is_active': 0",
                "'meta': {'maxVisits': 5}",
                "'clicksLimit': 5",
                "'hasRedirectRules': true"
            })
    void aClosedLinkIsSeenInAnyColumnOrNesting(String fields) throws IOException {
        List<ImportRow> rows = read(
                ("{'url': 'u', 'code': 'a', 'banned': 'f', 'expires': '0000-00-00 00:00:00', 'domain': {'status': 'verified'}}\n{'url': 'u', 'code': 'a', "
                                + fields + "}")
                        .replace('\'', '"'));

        assertThat(rows).extracting(LinkState::isPlain).containsExactly(true, false);
    }

    @Test
    void aLinkToAnotherOfTheFileLeadsStraightOnUnlessThatOneIsClosed() throws IOException {
        assertThat(read("""
                code,url,password
                first,https://go.example/second
                second,http://GO.example/third/
                third,https://example.com/end
                sneaky,https://go.example/secret
                secret,https://example.com/secret,yes
                round,https://go.example/round
                """))
                .extracting(row -> row.get(ImportField.URL))
                .containsExactly(
                        "https://example.com/end",
                        "https://example.com/end",
                        "https://example.com/end",
                        "https://go.example/secret",
                        "https://example.com/secret",
                        "https://go.example/round");
    }

    @Test
    void anyTextSurvivesADump() throws IOException {
        Random random = new Random(21);
        List<String> pieces =
                List.of("'", "\"", "\\", "\n", "\r", "\0", ");", "),(", "-- ", "/*", "`", "#", "範", "😀", "NULL", "a");
        List<String> titles = Stream.generate(() -> random.ints(random.nextInt(8), 0, pieces.size())
                        .mapToObj(pieces::get)
                        .collect(Collectors.joining()))
                .limit(500)
                .toList();
        String values = titles.stream()
                .map(title -> title.replace("\\", "\\\\")
                        .replace("'", random.nextBoolean() ? "''" : "\\'")
                        .replace("\0", "\\0")
                        .replace("\r", "\\r"))
                .collect(Collectors.joining("'),\n('k', NULL, '", "('k','u','", "');\n"));
        String others =
                "/*!40101 SET NAMES utf8mb4 */;\n-- It's a comment\nINSERT INTO `posts` (`id`, `text`) VALUES (1,'; INSERT INTO `s_url` VALUES (1);');\n";

        assertThat(read(TABLE + others + "INSERT INTO `s_url` VALUES " + values + others))
                .extracting(row -> row.cells().get(2))
                .isEqualTo(titles);
    }

    @Test
    void anInsertsOwnColumnsWin() throws IOException {
        assertThat(read(TABLE + "INSERT IGNORE INTO `db`.`s_url` (`url`, `keyword`) VALUES\n('u', 'a'),\n('v');"))
                .extracting(ImportRow::line, row -> row.get(ImportField.CODE), row -> row.fault() == null)
                .containsExactly(tuple(5L, "a", true), tuple(6L, "", false));
    }

    @Test
    void aFileThatCannotBeImportedGetsAdviceThatFits() {
        Map.of(
                        TABLE + "INSERT INTO `s_url` VALUES ('a','u','t'),('b",
                        "cut off",
                        TABLE + TABLE.replace("s_url", "t_url"),
                        "s_url, t_url",
                        "INSERT INTO `yourls_url` VALUES ('a','u');",
                        "with their structure",
                        "[{\"url\": \"u\", \"code\": \"a\"}, {\"url\"",
                        "cut off",
                        "[{\"url\": \"u\"}]\n[{\"url\": \"v\"}]",
                        "second list",
                        "# Moved\n/a   https://example.com/  301\n",
                        "web server's list",
                        "map $uri $to {\n /a https://example.com/;\n}",
                        "web server's list",
                        "/a https://example.com/;\n",
                        "web server's list")
                .forEach((text, advice) ->
                        assertThatThrownBy(() -> read(text)).as(text).hasMessageContaining(advice));
    }
}
