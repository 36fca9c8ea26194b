package io.waymark.system.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.waymark.stack.process.Secrets;
import io.waymark.stack.webhook.Receiver;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("tools")
@Tag("browser")
@Tag("long")
class ClicksOutPagesIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private final Waymark waymark = Waymark.shared();
    private final User user = User.fresh();

    @Test
    void aWebhookIsMadeTestedReplayedAndRotated() throws IOException {
        try (Receiver receiver = new Receiver(message -> 204)) {
            Tab tab = CHROMIUM.signIn(waymark, user)
                    .open("/webhooks")
                    .type("url", receiver.url())
                    .click("[value=clicks]")
                    .press("Make a webhook")
                    .sees("#made", "whsec_")
                    .sees("#webhooks", "Active")
                    .inspect("webhooks")
                    .click("#webhooks a")
                    .sees("h1", "/hook")
                    .settle();
            waymark.visitor().get("/" + waymark.shorten(user, "https://example.org/"));

            tab.sees("#deliveries", "clicks")
                    .press("Send a test")
                    .isTold("The test was delivered: 204.")
                    .type("from", "2020-01-01T09:00")
                    .press("Replay")
                    .isTold("will be sent again")
                    .press("Rotate the secret")
                    .press("Confirm")
                    .sees("#made", "whsec_")
                    .inspect("webhook")
                    .press("Delete the webhook")
                    .press("Confirm")
                    .isTold("deleted");
        }
    }

    @Test
    void aMarketerReadsSharesAndChangesATagsLinks() throws IOException {
        String code = waymark.shorten(
                user,
                "https://example.org/private-page",
                Map.of("tags", List.of("prnt"), "trackConversions", true, "externalId", Tab.MARKUP));
        String token = waymark.visitor().get("/" + code).header("Location").replaceFirst(".*wm_click=", "");
        waymark.as(user)
                .body(Map.of("click", token, "name", Tab.MARKUP, "amount", 19.9, "currency", "EUR"))
                .post("/api/v1/conversions")
                .then()
                .statusCode(201);
        await().until(() ->
                waymark.as(user).get("/api/v1/stats/clicks").asString().contains(code));

        Tab tab = CHROMIUM.signIn(waymark, user)
                .open("/tags")
                .click("td a")
                .sees("#revenue", "19.90 EUR")
                .click("#per-week")
                .sees("[aria-current]#per-week", "Week")
                .click("#compare")
                .sees("#previous", "0 clicks")
                .inspect("tag")
                .type("name", "print")
                .press("Rename")
                .sees("#jobs", "Changed: 1.");
        tab.open("/links/localhost/" + code)
                .click("text=Single clicks")
                .sees("table", Tab.MARKUP)
                .settle()
                .inspect("single-clicks");
        tab.expect("tbody tr:first-child [data-label]").hasCount(4);
        assertThat(tab.download("text=JSON Lines")).contains(code);
        tab.open("/links/localhost/" + code)
                .click("text=Share figures")
                .sees("h2 >> nth=0", code)
                .settle()
                .type("title", Tab.MARKUP)
                .press("Share figures")
                .isTold("Anyone with its address")
                .inspect("shares");
        Tab reader = CHROMIUM.visit(waymark)
                .open(tab.page().locator("#shares a").getAttribute("href"))
                .sees("#people", "1")
                .sees("h2 >> nth=0", Tab.MARKUP)
                .inspect("shared");
        assertThat(reader.page().content()).doesNotContain(code, "private-page");
        tab.press("Revoke").press("Confirm").isTold("no longer works");
        reader.open(reader.page().url()).sees("#stats", "not shared");

        tab.open("/links?tag=print")
                .click("[data-tick-all]")
                .click("text=Change all that match")
                .sees(".lead", "1 link")
                .settle()
                .type("title", "Old")
                .inspect("change-all")
                .press("Save")
                .press("Confirm")
                .sees("#jobs li >> nth=0", "Changed: 1.");
        assertThat(waymark.as(user)
                        .get("/api/v1/links/localhost/" + code)
                        .jsonPath()
                        .<String, Object>getMap(""))
                .containsAllEntriesOf(Map.of("title", "Old", "tags", List.of("print"), "trackConversions", true));
    }

    @Test
    void anOperatorRescuesAMisprint() throws IOException {
        String misprint = "mneu" + Secrets.randomHex(4);
        IntStream.range(0, 40)
                .forEach(i -> waymark.visitor()
                        .header("X-Forwarded-For", "198.18.78." + i)
                        .get("/" + misprint));
        await().until(() ->
                waymark.as(User.ADMIN).get("/api/v1/stats/not-found").asString().contains(misprint));

        CHROMIUM.signIn(waymark, User.ADMIN)
                .open("/clicks/not-found?domain=localhost")
                .inspect("not-found")
                .click("tr:has-text('" + misprint + "') a")
                .sees("h1", "Links")
                .settle()
                .type("url", "example.org/menu")
                .press("Shorten")
                .sees("#made", misprint);
    }
}
