package io.waymark.archive.table;

import static io.waymark.archive.Samples.NOW;
import static io.waymark.archive.Samples.link;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.archive.Samples;
import io.waymark.core.link.ArchivedLink;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;

class ExportFormatTest {
    private static final ArchivedLink[] LINKS = {
        link("-a", "https://example.org/", "title", "=HYPERLINK(\"x\")", "tags", List.of("a,b", "c|d")),
        link("b", "https://example.org/b", "expiresAt", NOW),
        link("c", null, "status", "deleted")
    };

    @Test
    void onlyTheLastLinkHasTheEndMark() throws IOException {
        assertThat(csv(LINKS)).extracting(row -> row.get("endOfExport")).containsExactly("", "", "3");
        List<JsonNode> lines = new ArrayList<>();
        for (String line : export(ExportFormat.JSONL, LINKS).lines().toList()) {
            lines.add(ArchiveJson.MAPPER.readTree(line));
        }
        assertThat(lines)
                .extracting(line -> line.get("code").asText() + " " + line.get("endOfExport"))
                .containsExactly("-a null", "b null", "c 3");
    }

    @Test
    void aFaultWhileReadingLeavesNoEndMark() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Source<ArchivedLink> failing = sink -> {
            Samples.rows(LINKS).forEach(sink);
            throw new IOException("The connection was lost.");
        };

        assertThatThrownBy(() -> ExportFormat.JSONL.write(failing.map(ArchivedLink::link), String::concat, NOW, out))
                .hasMessageContaining("lost");
        assertThat(out.toString(UTF_8).lines()).hasSize(2).allMatch(line -> line.endsWith("\"endOfExport\":null}"));
    }

    @Test
    void noCellRunsAsAFormula() throws IOException {
        CSVRecord first = csv(LINKS).get(0);

        assertThat(first.get("code")).isEqualTo("'-a");
        assertThat(first.get("title")).isEqualTo("'=HYPERLINK(\"x\")");
        assertThat(first.get("tags")).isEqualTo("[\"a,b\",\"c|d\"]");
    }

    @Test
    void aLinkPastItsExpiryIsExpiredAndATombstoneHasNoUrl() throws IOException {
        assertThat(csv(LINKS))
                .extracting(row -> row.get("status") + " " + row.get("url"))
                .containsExactly("active https://example.org/", "expired https://example.org/b", "deleted ");
    }

    @Test
    void anExportOfNothingPromisesNoEndMark() throws IOException {
        assertThat(export(ExportFormat.CSV))
                .startsWith("domain,code,url,status,")
                .doesNotContain("endOfExport")
                .hasLineCount(1);
        assertThat(export(ExportFormat.JSONL)).isEmpty();
    }

    private static List<CSVRecord> csv(ArchivedLink... links) throws IOException {
        try (CSVParser parser = CSVParser.parse(
                export(ExportFormat.CSV, links),
                CSVFormat.RFC4180.builder().setHeader().get())) {
            return parser.getRecords();
        }
    }

    private static String export(ExportFormat format, ArchivedLink... links) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        format.write(
                Samples.rows(links).map(ArchivedLink::link),
                (domain, code) -> "https://" + domain + "/" + code,
                NOW,
                out);
        return out.toString(UTF_8);
    }
}
