package io.waymark.system.console;

import static io.waymark.system.console.Tab.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("tools")
@Tag("browser")
class WorkspacePagesIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private final Waymark waymark = Waymark.shared();

    @Test
    void aRecipientsFileComesBackWithLinksAndTheCampaignShowsWhoClicked() throws IOException {
        User user = User.fresh();
        String rows = IntStream.rangeClosed(1, 1250)
                .mapToObj(i -> "c" + i + ";+4930" + i + ";\r\n")
                .collect(Collectors.joining());
        Tab tab = CHROMIUM.signIn(waymark, user).open("/campaigns");
        tab.type("campaign", "spring")
                .upload("people.csv", "\uFEFFid;phone;url\r\n" + rows + "bad;1;javascript:x\r\n")
                .type("idColumn", "member");
        tab.type("url", "https://example.org/sale")
                .press("Make the links")
                .sees("#choose", "Which column")
                .sees("#choose tbody", "+49301")
                .inspect("campaign-columns");
        tab.press("id")
                .sees("#sending", "1,250 of 1,251 links made, 1 refused")
                .sees("#campaigns", "spring")
                .inspect("campaigns");

        List<String> file = tab.download("[data-file]").lines().toList();
        assertThat(file).hasSize(1252).startsWith("\uFEFFid;phone;url;shortUrl;error");
        assertThat(file.get(1250)).startsWith("c1250;+49301250;;" + waymark.shortUrl() + "/");
        assertThat(file.get(1251)).startsWith("bad;1;javascript:x;;").contains("url: ");
        assertThat(tab.press("Make the links").download("[data-file]").lines())
                .as("the same upload again")
                .containsExactlyElementsOf(file);

        tab.upload("people.csv", "\uFEFFid;phone;url\r\n" + rows + "bad;1;\r\n")
                .press("Make the links")
                .sees("#sending", "1,251 of 1,251");
        assertThat(tab.download("[data-file]").lines().limit(1251))
                .as("a corrected upload")
                .containsExactlyElementsOf(file.subList(0, 1251));
        Visits visits = new Visits();
        file.subList(1, 31)
                .forEach(row ->
                        visits.add(1, row.replaceAll(".*/|;$", ""), Duration.ofMinutes(5), Visits.IPHONE, "DE", ""));
        visits.countIn(waymark);
        tab.click("[data-campaign]")
                .sees("h1", "spring")
                .settle()
                .sees("#rate", "2.4%")
                .expect("#clicked tbody tr")
                .hasCount(25);
        tab.press("Next page").expect("#clicked tbody tr").hasCount(5);
        assertThat(tab.download("a[href*='clicked.csv']")).contains(",c30,").hasLineCount(31);
        tab.press("Disable")
                .press("Confirm")
                .isTold("Started")
                .sees("#jobs", "Done 1,251 of 1,251")
                .inspect("campaign");
    }

    @Test
    void anImportIsPreviewedFirstAndTheExportHoldsIt() throws IOException {
        User user = User.fresh();
        String code = "moved-" + Secrets.randomHex(3);
        Tab tab = CHROMIUM.signIn(waymark, user).open("/import");
        tab.upload("notes.csv", "shopping\nmilk\n").press("Preview").sees("#import .error", "header");
        tab.upload(
                        "links.csv",
                        "url,code,<img id=injected>\nhttps://example.org/a," + code + ",\njavascript:x,other-" + code
                                + ",\n")
                .press("Preview");
        tab.sees("#imported", "nothing has changed yet")
                .sees("#imported [aria-label=Refused] td >> nth=0", "3")
                .sees("#imported tbody >> nth=0", "https://example.org/a")
                .sees("#imported", "<img id=injected>")
                .inspect("import");
        waymark.as(user).get("/api/v1/links/localhost/" + code).then().statusCode(404);

        assertThat(tab.download("[data-save]")).contains("3,other-" + code + ",refused");
        tab.press("Import 1 link").sees("#imported", "The import is done");
        waymark.start(Service.EXPORT);
        assertThat(tab.open("/export").inspect("export").download("main button"))
                .startsWith("\uFEFF")
                .contains(code, "https://example.org/a");
    }

    @Test
    void aKeyIsShownOnceAndWorksUntilItIsRevoked() throws IOException {
        Tab tab = CHROMIUM.signIn(waymark, User.fresh()).open("/keys");
        tab.type("name", MARKUP).press("Make a key").sees("#keys", MARKUP).inspect("keys");
        String key = tab.page().locator("#made code").textContent();
        waymark.bearing(key).get("/api/v1/links").then().statusCode(200);

        tab.open("/keys").expect("body").not().containsText(key);
        tab.press("Revoke")
                .sees("#question", MARKUP)
                .press("Confirm")
                .isTold("revoked")
                .sees("#keys", "No keys yet");
        await().untilAsserted(
                        () -> waymark.bearing(key).get("/api/v1/links").then().statusCode(401));
    }

    @Test
    void theApiReferenceIsBrowsableWithoutALogin() throws IOException {
        waymark.start(Service.ABUSE);
        Tab tab = CHROMIUM.visit(waymark).open("/reference");
        tab.page().getByPlaceholder("Find a route").fill("create link");
        tab.expect("#getLinkStats").isHidden();
        tab.click("#createLink summary")
                .sees("#createLink", "curl -X POST")
                .sees("#createLink", "\"url\": \"https://")
                .inspect("reference");
    }
}
