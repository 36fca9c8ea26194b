package io.waymark.system.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;

import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import io.waymark.cli.WaymarkCommand;
import io.waymark.core.url.PathSegment;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.FormBrowser;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What the console's forms do, where that takes no real browser. */
class ConsoleFormsIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final String GROUP = "行銷 Büro " + Secrets.randomHex(3);
    private static final User USER = User.freshIn(GROUP);
    private static final FormBrowser BROWSER = FormBrowser.signedIn(WAYMARK, USER);

    @Test
    void aGroupInAnyScriptIsOneWorkspaceForTheConsoleTheCommandAndTheApi() {
        String escaped = PathSegment.encode(GROUP);
        BROWSER.script()
                .header("Waymark-Workspace", escaped)
                .formParam("url", "https://example.org/console")
                .post("/links")
                .then()
                .statusCode(200);
        String[] shorten = {
            "shorten",
            "https://example.org/command",
            "--workspace",
            GROUP,
            "--server",
            WAYMARK.apiUrl(),
            "--api-key",
            USER.token()
        };
        assertThat(WaymarkCommand.commandLine(new String[0]).execute(shorten)).isZero();

        Supplier<RequestSpecification> inGroup = () -> WAYMARK.as(USER).header("Waymark-Workspace", escaped);
        assertThat(inGroup.get().get("/api/v1/me").<String>path("workspace")).isEqualTo("group:" + GROUP);
        assertThat(inGroup.get().get("/api/v1/links").<List<String>>path("links.url"))
                .containsExactly("https://example.org/command", "https://example.org/console");
    }

    @Test
    void savingALinkLeavesATagThatHoldsACommaWhole() {
        List<String> tags = List.of("Berlin, Mitte", "print");
        String code = WAYMARK.as(USER)
                .body(Map.of("url", "https://example.org/", "tags", tags))
                .post("/api/v1/links")
                .path("code");

        assertThat(save(code, 1, "Berlin, Mitte, print")).isEqualTo(tags);
        assertThat(save(code, 2, "web, print")).containsExactly("web", "print");
    }

    @Test
    void theListsFilterShowsTheDefaultDomainAsChosen() {
        assertThat(BROWSER.open("/links?domain=localhost")).contains("<option value=\"localhost\" selected>");
    }

    @Test
    void aSendTakesTheLongestDestination() {
        String url = "https://example.org/?" + "a=/&".repeat(2_000);

        send("id\n7\n", "campaign=long&url=" + PathSegment.encode(url))
                .statusCode(200)
                .body(containsString("1 of 1 links made"));
    }

    @Test
    void aFileThatCameBackFromASendIsNotSentAgain() {
        send("id,shortUrl,error\n7,https://go.example/abc,\n", "campaign=again&url=example.org")
                .statusCode(422)
                .body("detail", containsString("shortUrl column already"));
    }

    @Test
    void anAddressWithABrokenEscapeIsTheSendersFault() {
        RawRequest request = new RawRequest(WAYMARK.service(Service.CONSOLE), "GET /?q=%zz");

        assertThat(request.answerAndClose().status()).isIn(400, 422);
    }

    private static List<String> save(String code, int version, String tags) {
        BROWSER.script()
                .formParams("version", version, "title", "Title " + version, "tags", tags)
                .post("/links/localhost/" + code)
                .then()
                .statusCode(204);
        return WAYMARK.as(USER).get("/api/v1/links/localhost/" + code).path("tags");
    }

    private static ValidatableResponse send(String file, String fields) {
        return BROWSER.script()
                .multiPart("file", "people.csv", file.getBytes(UTF_8))
                .multiPart("fields", fields)
                .post("/sends")
                .then();
    }
}
