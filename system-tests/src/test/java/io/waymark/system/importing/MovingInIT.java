package io.waymark.system.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;

import io.restassured.response.ValidatableResponse;
import io.waymark.stack.installation.Service;
import io.waymark.system.commands.Shell;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@Tag("both")
class MovingInIT {
    private static final String FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";

    private final Importer owner = new Importer();
    private final Waymark waymark = owner.waymark.start(Service.ANALYTICS, Service.REDIRECT);

    @TempDir
    Path folder;

    private Shell.Result run(int exit, String arguments) throws IOException {
        return new Shell(waymark, folder, owner.user.token())
                .with("SHLINK_API_KEY", "secret")
                .run(exit, (arguments + " --workspace " + owner.group).split(" "));
    }

    private ValidatableResponse stats(String domain, String code) {
        return owner.api()
                .get("/api/v1/stats/links/{domain}/{code}?from=2020-03-01&to=2020-03-02", domain, code)
                .then();
    }

    @Test
    void aYourlsDumpBringsItsLogOnceAndVerifyFindsEachDifference() throws IOException {
        Files.writeString(
                folder.resolve("dump.sql"),
                Files.readString(Path.of("src/test/resources/importing/yourls.sql"))
                        .replace("old.example", owner.domain));
        String move = "--from yourls dump.sql --domain " + owner.domain;

        assertThat(run(0, "import " + move).out())
                .contains("3 imported", "Visits: 3 imported, 0 here already, 1 of links");
        assertThat(run(0, "import " + move).out()).contains("3 unchanged", "Visits: 0 imported, 3 here already");

        stats(owner.domain, "Menu")
                .body(
                        "clicks",
                        equalTo(2),
                        "imported",
                        equalTo(2),
                        "automated",
                        equalTo(1),
                        "series.imported",
                        contains(1, 1),
                        "countries.value",
                        contains("DE"),
                        "routes.value",
                        contains("default"),
                        "importedClicks",
                        equalTo(5));
        owner.api()
                .body(Map.of("links", List.of(Map.of("domain", owner.domain, "code", "Menu"))))
                .post("/api/v1/stats/totals")
                .then()
                .body("totals.importedVisits", contains(3));
        owner.api().get("/api/v1/stats/clicks").then().body("clicks", hasSize(0));
        try (OldServer old = new OldServer()) {
            old.redirects.putAll(Map.of(
                    "/Menu",
                    "https://example.com/menu?a=it's",
                    "/menu",
                    "https://example.com/other",
                    "/via",
                    "https://" + owner.domain + "/menu"));
            String verify = "import verify " + move + " --old-server " + old.url();
            assertThat(run(0, verify).out()).isEqualTo("Compared: 3. Different: 0.");

            old.redirects.put("/menu", "https://example.com/other?verify=1");
            old.redirects.remove("/via");
            Shell.Result result = run(3, verify);
            assertThat(result.out()).contains("/menu\n", "/via\n  old:     status 404", "Different: 2.");
            assertThat(result.err()).contains("may count");
        }
    }

    @Test
    void aShlinkBringsItsDomainsRulesLimitsAndVisitsAndLaterWhatIsNew() throws IOException {
        String domain = "new" + owner.domain;
        String link = "{'shortCode': '%1$s', 'shortUrl': 'https://" + domain
                + "/%1$s', 'longUrl': 'https://example.com/?a=1', 'dateCreated': '2020-01-01T00:00:00+01:00', 'tags': ['x'],"
                + " 'forwardQuery': true, 'hasRedirectRules': %2$s, 'meta': {'maxVisits': %3$s}, 'visitsSummary': {'total': %4$s}}";
        String visit = "{'date': '2020-03-01T10:00:00+00:00', 'referer': '', 'userAgent': '" + FIREFOX
                + "', 'visitLocation': {'countryCode': 'TW'}}";
        try (OldServer old = new OldServer()) {
            old.json.put(
                    "/rest/v3/domains",
                    "{'domains': {'defaultRedirects': {'invalidShortUrlRedirect': 'https://example.com/gone'}, 'data': [{'domain': '"
                            + domain
                            + "', 'isDefault': true, 'redirects': {'baseUrlRedirect': 'https://example.com/home'}}]}}");
            old.json.put("/rest/v3/short-urls/app/redirect-rules", """
                    {'redirectRules': [
                      {'priority': 1, 'longUrl': 'https://example.com/odd', 'conditions': [{'type': 'ip-address', 'matchValue': '10.*.1.1'}]},
                      {'priority': 2, 'longUrl': 'https://example.com/linux', 'conditions': [{'type': 'device', 'matchValue': 'linux'}, {'type': 'ip-address', 'matchValue': '127.*.*.*'}]}]}""");
            old.pages(
                    "/rest/v3/short-urls",
                    "shortUrls",
                    link.formatted("app", true, null, 2),
                    link.formatted("used", false, 1, 1));
            old.pages("/rest/v3/short-urls/app/visits", "visits", visit, visit);
            old.pages("/rest/v3/short-urls/used/visits", "visits", visit);

            Shell.Result first = run(0, "import --from shlink " + old.url());
            assertThat(first.out()).contains("2 imported", "Visits: 3 imported");
            assertThat(first.err()).contains("https://example.com/odd is left out");

            old.asked.clear();
            old.pages(
                    "/rest/v3/short-urls",
                    "shortUrls",
                    link.formatted("app", true, null, 3),
                    link.formatted("used", false, 1, 1),
                    link.formatted("new", false, null, 0));
            old.pages("/rest/v3/short-urls/app/visits", "visits", visit + "," + visit, visit);
            assertThat(run(0, "import --from shlink " + old.url()).out())
                    .contains("1 imported, 2 unchanged", "Visits: 1 imported, 3 here already");
            assertThat(old.asked).doesNotContain("/rest/v3/short-urls/used/visits");
        }

        stats(domain, "app").body("imported", equalTo(3), "countries.value", contains("TW"));
        Map.of("/app", "linux", "/used", "gone", "/new?a=2", "?a=2", "/", "home", "/nothing", "gone")
                .forEach((path, end) -> await().untilAsserted(() -> waymark.visitor()
                        .header("Host", domain)
                        .get(path)
                        .then()
                        .header("Location", "https://example.com/" + end)));
    }
}
