package io.waymark.system.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.nullValue;

import io.restassured.path.json.JsonPath;
import io.waymark.testkit.User;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ImportIT {
    private final Importer importer = new Importer();

    @Test
    void aSpreadsheetsSemicolonsMakeTwoColumns() {
        importer.csv("domain=DOMAIN", "\uFEFFSpring links;\r\n;\r\n URL ;Slug\r\nhttps://example.com/p;spring\r\n;\r\n")
                .statusCode(200)
                .body("imported", equalTo(1), "failed", empty());

        importer.visit("/spring").statusCode(302).header("Location", "https://example.com/p");
    }

    @Test
    void domainAndCodeAreTakenFromAShortUrl() {
        importer.csv("", "longURL,shortUrl\nhttps://example.com/a,https://DOMAIN/%ED%95%9C%EA%B8%80\n")
                .body("imported", equalTo(1));

        importer.link("한글").body("url", equalTo("https://example.com/a"));
    }

    @Test
    void bothCodesOfABitlyRowMoveAndItsClicksCountOnce() {
        importer.csv("", """
                Link,Custom Link,Date created,Title,Destination URL,Engagements,Status
                DOMAIN/3xYz,DOMAIN/Sale,2025-01-28T14:30:00+0000,Winter,https://example.com/w,"1,204",Active
                bit.ly/4abc,DOMAIN/old,2024-01-02,,https://example.com/o,7,Deactivated
                """)
                .body(
                        "source",
                        equalTo("Bitly"),
                        "imported",
                        equalTo(3),
                        "failed.line",
                        contains(3),
                        "failed[0].detail",
                        containsString("bit.ly"));

        importer.link("3xYz")
                .body(
                        "title",
                        equalTo("Winter"),
                        "createdAt",
                        equalTo("2025-01-28T14:30:00Z"),
                        "importedClicks",
                        equalTo(1204));
        importer.link("Sale").body("url", equalTo("https://example.com/w"), "importedClicks", equalTo(0));
        importer.link("old").body("status", equalTo("disabled"), "importedClicks", equalTo(7));
    }

    @Test
    void codesKeepTheirSourcesCaseRule() {
        importer.csv(
                        "domain=DOMAIN",
                        "source,target,hits\r\n/Ab/,https://example.com/1,0\r\n/aB/,https://example.com/2,0\r\n")
                .body("imported", equalTo(2));
        importer.csv("", "Short link,Destination URL,Tags\nhttps://DOMAIN/Dub,https://example.com/3,\"a|b, c\"\n")
                .body("imported", equalTo(1));

        importer.visit("/aB").header("Location", "https://example.com/2");
        importer.visit("/ab").statusCode(404);
        importer.visit("/dUB").header("Location", "https://example.com/3");
        importer.link("Dub").body("tags", contains("a|b", "c"));
    }

    @Test
    void aDryRunForetellsTheImportAndARepeatChangesNothing() {
        importer.csv("domain=DOMAIN", "url,code\nhttps://example.com/first,kept\n")
                .body("imported", equalTo(1));
        String file = """
                Links of 2024
                url,code,created,clicks
                https://example.com/second,kept
                https://example.com/a,a
                https://example.com/a,a
                https://example.com/other,a
                javascript:go(),b
                https://DOMAIN/loop,c
                https://example.com/d,d,01/02/2024
                https://example.com/e,e,,n/a
                https://example.com/f,f,,,extra
                https://example.com/g,
                https://example.com/h,robots.txt
                https://example.com/i,1.23E+11
                https://example.com/j,123.0
                """;

        JsonPath foretold =
                importer.csv("domain=DOMAIN&dryRun=true", file).extract().jsonPath();
        importer.link("a").statusCode(404);
        JsonPath done = importer.csv("domain=DOMAIN", file).extract().jsonPath();

        for (String field : List.of("imported", "unchanged", "failed", "warnings", "samples")) {
            assertThat(done.<Object>get(field)).isEqualTo(foretold.get(field));
        }
        assertThat(done.getList("failed.line")).containsExactly(3, 6, 7, 8, 11, 12, 13, 14, 15);
        assertThat(done.getList("warnings.line")).containsExactly(9, 10);
        assertThat(done.getList("warnings.detail", String.class))
                .zipSatisfy(
                        List.of("ambiguous", "'n/a'"),
                        (detail, cause) -> assertThat(detail).contains(cause));
        assertThat(done.getList("failed.detail", String.class))
                .zipSatisfy(
                        List.of(
                                "never overwrites",
                                "never overwrites",
                                "javascript",
                                "loop",
                                "more cells",
                                "no code",
                                "reserved",
                                "spreadsheet",
                                "spreadsheet"),
                        (detail, cause) -> assertThat(detail).contains(cause));
        importer.csv("domain=DOMAIN&dateOrder=dmy", file.replace(",d,", ",d2,"))
                .body("imported", equalTo(1), "unchanged", equalTo(3));
        importer.link("d2").body("createdAt", equalTo("2024-02-01T00:00:00Z"));
        importer.link("kept").body("url", equalTo("https://example.com/first"));
    }

    @Test
    void jsonLinesBringTombstonesAndNeverOpenAProtectedLink() {
        importer.send("application/x-ndjson", "domain=DOMAIN&columns=url:to", """
                {"to": "https://example.com/s", "slug": "secret", "password": true, "tags": ["a,b"]}
                {"to": "https://example.com/x", "slug": "gone", "status": "deleted", "title": "Private"}
                {"to": "https://example.com/y", "slug": "over", "expiration": 1700000000}
                """.getBytes(UTF_8))
                .body("imported", equalTo(3));

        importer.link("secret").body("status", equalTo("disabled"), "tags", contains("a,b"));
        importer.link("gone").body("status", equalTo("deleted"), "url", nullValue(), "title", nullValue());
        importer.visit("/over").statusCode(410);
        importer.csv("domain=DOMAIN", "url,code\nhttps://example.com/x,gone\n")
                .body("failed[0].detail", containsString("never issued again"));
    }

    @Test
    void onASharedDomainAnImportTakesNobodysVisitorsAndNoReservedWord() {
        importer.csv("domain=DOMAIN", "url,code\nhttps://example.com/,docs\nhttps://example.com/,docs)\n")
                .body("imported", equalTo(2));
        importer.api()
                .body(Map.of("name", importer.domain, "shared", true))
                .post("/api/v1/domains")
                .then()
                .statusCode(201);
        String file = Stream.of("docs", "docs.", "docs+", "Login", "free.")
                .collect(Collectors.joining(",example.org\n", "code,url\n", ",example.org\n"));

        importer.waymark
                .as(User.USER2)
                .contentType("text/csv")
                .body(file)
                .post("/api/v1/imports?domain=" + importer.domain)
                .then()
                .body("imported", equalTo(1), "failed.line", contains(2, 3, 4, 5));
    }

    @Test
    void aFileThatIsUnreadableOrTooLongChangesNothing() {
        String start = "url,code\nhttps://example.com/,first\n";
        importer.send(
                        "text/csv",
                        "domain=DOMAIN",
                        (start + "\n".repeat(100_000) + "https://example.com/ä,b\n")
                                .getBytes(StandardCharsets.ISO_8859_1))
                .statusCode(422)
                .body("detail", containsString("not UTF-8"));
        importer.csv("domain=DOMAIN", start + "\"https://example.com/,b\n")
                .statusCode(422)
                .body("detail", containsString("line 3"));
        importer.csv("domain=DOMAIN", start + "a.example,b\n".repeat(100_000)).statusCode(413);
        importer.csv("domain=DOMAIN&dryRun=maybe", start).statusCode(422);
        importer.csv("domain=nobodys.example", start).statusCode(422);
        importer.csv("", "name,age\n").statusCode(422).body("detail", containsString("column map"));
        importer.csv("", "").statusCode(422).body("detail", containsString("empty"));

        importer.link("first").statusCode(404);
    }

    @Test
    void theQuotaCountsOnlyLinksThatWereImported() {
        String row = "https://example.com/,a," + "b|".repeat(19_999) + "\n";
        String file = "url,code,customLinks\n" + row.repeat(10);

        importer.csv("domain=DOMAIN", "url,code\nhttps://example.com/,one\nnot a url,two\n")
                .body("imported", equalTo(1));
        importer.csv("domain=DOMAIN", file).statusCode(429).body("detail", containsString("199999 are left"));
    }

    @Test
    void linksBehaveAsTheyDidAtTheirSourceAndTheReportSaysWhatTheFileCannot() {
        importer.csv("", "shortCode,shortUrl,longUrl\na,https://DOMAIN/s/a,https://example.com/?utm_source=x&k=1\n")
                .body("warnings.detail", contains(containsString("open to everyone")), "samples.code", contains("s/a"));
        importer.send("application/json", "domain=DOMAIN", """
                [{"shortCode": "over", "longUrl": "https://example.com/", "meta": {"validUntil": "2023-01-01T00:00:00Z"}},
                 {"shortCode": "later", "longUrl": "https://example.com/", "meta": {"validSince": "2090-01-01T00:00:00Z"}},
                 {"shortCode": "used", "longUrl": "https://example.com/", "meta": {"maxVisits": 3}, "visitsSummary": {"total": 3}}]
                """.getBytes(UTF_8)).body("imported", equalTo(3));

        importer.visit("/s/a?utm_source=mail").header("Location", "https://example.com/?k=1&utm_source=mail");
        importer.visit("/over").statusCode(410);
        importer.visit("/later").statusCode(404);
        importer.visit("/used").statusCode(410);
    }

    @Test
    void onlyACodeADestinationOrAStateFailsARow() {
        importer.csv(
                        "domain=DOMAIN",
                        "keyword,url,title,timestamp,banned,expires\ndocs/setup,https://example.com/," + "t".repeat(501)
                                + ",0000-00-00 00:00:00,f\nb,https://DOMAIN/docs/setup\nc,https://example.com/,,,,soon\n")
                .body(
                        "imported",
                        equalTo(2),
                        "warnings.link",
                        contains("docs/setup", "docs/setup", "b"),
                        "failed.link",
                        contains("c"));

        importer.visit("/b").header("Location", "https://example.com/");
        importer.visit("/docs/setup").statusCode(302);
    }

    @Test
    void onlyAnOperatorLetsInLinksToAnotherShortener() {
        String file = "code,url\na,https://t.co/abc123\n";
        importer.csv("domain=DOMAIN", file).body("failed[0].detail", containsString("allowShorteners"));
        importer.waymark
                .as(User.USER2)
                .contentType("text/csv")
                .body(file)
                .post("/api/v1/imports?allowShorteners=true")
                .then()
                .statusCode(403);

        importer.csv("domain=DOMAIN&allowShorteners=true", file).body("imported", equalTo(1));
    }
}
