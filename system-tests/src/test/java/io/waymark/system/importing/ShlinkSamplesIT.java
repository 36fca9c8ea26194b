package io.waymark.system.importing;

import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;

import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("data")
class ShlinkSamplesIT {
    private final Importer importer = new Importer();

    private static String sample(String name) throws IOException {
        return Files.readString(
                Waymark.checkout().resolve("../shared/data/imports").resolve(name));
    }

    @ParameterizedTest
    @CsvSource({
        "shlink-export.csv, 10",
        "shlink-import-comma.csv, 2",
        "shlink-import-semicolon.csv, 3",
        "shlink-import-short-url-column.csv, 1"
    })
    void everyRowMovesAndASpreadsheetsCopyIsTheSameLinks(String name, int rows) throws IOException {
        String clean = sample(name);
        importer.csv("domain=DOMAIN", clean)
                .body("source", equalTo("Shlink"), "imported", equalTo(rows), "failed", empty());

        importer.csv("domain=DOMAIN", "\uFEFFMy links\r\n\r\n" + clean.replace("\n", "\r\n \r\n"))
                .body("imported", equalTo(0), "unchanged", equalTo(rows), "failed", empty());
    }

    @Test
    void anExportKeepsItsCodesDatesTagsAndTotals() throws IOException {
        importer.csv("domain=DOMAIN", sample("shlink-export.csv")).statusCode(200);

        importer.link("reg")
                .body(
                        "createdAt",
                        equalTo("2023-08-02T02:00:00Z"),
                        "tags",
                        contains("me", "範例"),
                        "importedClicks",
                        equalTo(13));
        for (String path : List.of("/QWER", "/0101", "/signup", "/news+", "/%E7%AF%84%E4%BE%8B")) {
            importer.visit(path).statusCode(302);
        }
        importer.visit("/qwer").statusCode(404);
    }
}
