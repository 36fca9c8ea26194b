package io.waymark.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** One test for each way in which a page could mislead, or lose what was typed. */
@Tag("tools")
@Tag("browser")
class TruthfulPagesIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private final Waymark waymark = Waymark.shared();
    private final User user = User.fresh();

    @Test
    void aNoticeStatesTheResultAndAnEndedCampaignSaysSo() {
        String code = waymark.shorten(user, "https://example.org/a");
        Tab tab = CHROMIUM.signIn(waymark, user);
        tab.click("[data-tick-all]").expect("#bulk [value=enable]").isHidden();
        // Someone else gets there first.
        waymark.as(user).post("/api/v1/links/localhost/" + code + "/disable");
        tab.press("Disable").isTold("Changed 0 of 1 links");
        tab.click("[data-tick-all]").expect("#bulk [value=disable]").isHidden();
        tab.press("Enable").isTold("Changed 1 link");
        tab.click("[data-tick-all]").press("Delete").sees("#question", "(1)").press("Cancel");
        tab.type("newTag", "red, blue")
                .press("Add tag")
                .isTold("Changed 1 link")
                .expect(".links .chip")
                .hasText(new String[] {"red", "blue"});

        tab.open("/campaigns")
                .type("campaign", "may")
                .upload("to.csv", "姓名,電話\n甲,+15550100\n")
                .type("url", "not a url")
                .press("Make the links")
                .press("電話");
        tab.expect("[name=url] + .error").isVisible();
        tab.expect("#sending").isHidden();
        tab.type("url", "https://example.org/may")
                .press("Make the links")
                .click("[data-campaign]")
                .sees("h1", "may")
                .settle();
        tab.press("Expire")
                .sees("#question", "lost for good")
                .press("Confirm")
                .isTold("Started")
                .sees("#jobs", "Done");
        tab.open("/campaigns/may")
                .sees(".lead", "Ended")
                .expect("button:text('Enable')")
                .hasCount(0);
        tab.open("/campaigns")
                .type("campaign", "may")
                .upload("to.csv", "id\n1\n")
                .type("url", "example.org")
                .press("Make the links")
                .sees("[name=campaign] + .error", "have ended");
    }

    @Test
    void figuresAddUpSayWhatTheyCoverAndBackUndoesAFilter() throws IOException {
        String code = waymark.shorten(user, "https://example.org/seen");
        waymark.shorten(user, "https://example.org/newer", Map.of("tags", List.of("a", "b")));
        Visits visits = new Visits();
        Stream.of("DE FR TW JP US BR IN ZA AU CA MX KR".split(" "))
                .forEach(country -> visits.add(2, code, Duration.ofDays(2), Visits.FIREFOX, country, ""));
        visits.countIn(waymark);
        Tab tab = CHROMIUM.signIn(waymark, user).open("/links?sort=clicks").sees(".links li >> nth=0", "24 clicks");
        tab.open("/links?sort=oldest")
                .sees(".links li >> nth=0", code)
                .type("tag", "a,")
                .expect("#known-tags option")
                .hasAttribute("value", "a, b");
        tab.type("tag", "a, b").expect(".links li").hasCount(1);

        tab.open("/links/localhost/" + code)
                .sees("#people dd", "24")
                .sees("#by-country summary", "4 more, with 8 clicks")
                .sees("#covers", Chromium.ZONE)
                .expect(".world .people")
                .hasCount(12);
        tab.inspect("link-map")
                .click("#country-0")
                .sees("#people dd", "2")
                .expect(".chip.chosen")
                .isVisible();
        tab.page().goBack();
        tab.sees("#people dd", "24");
    }

    @Test
    void nothingTypedOrShownOnceIsLost() {
        String code = waymark.shorten(user, "https://example.org/?utm_source=mail&a=1");
        Tab tab = CHROMIUM.signIn(waymark, user).open("/links/localhost/" + code);
        tab.expect("[name=utm_source]").hasValue("mail");
        tab.type("title", "Half done")
                .type("utm_source", "")
                .type("utm_medium", "print")
                .press("Disable")
                .isTold("Disabled");
        tab.press("Save")
                .isTold("Saved")
                .sees(".lead", "Half done")
                .sees(".summary", "https://example.org/?a=1&utm_medium=print");
        tab.click("text=Duplicate").expect("#create [name=title]").hasValue("Half done");

        tab.open("/keys")
                .type("name", "old")
                .type("expiresAt", "2099-01-27")
                .press("Make a key")
                .sees("#keys", "Jan 27, 2099 23:59");
        String secret = tab.page().locator("#made code").textContent();
        tab.type("name", "new")
                .press("Make a key")
                .sees("#keys", "new")
                .click("#keys tr:has-text('new') button")
                .press("Confirm")
                .isTold("revoked")
                .sees("#made", secret);

        tab.open("/links")
                .type("url", "https://example.org/typed")
                .page()
                .context()
                .clearCookies();
        tab.press("Shorten")
                .sees("#create .error", "session has ended")
                .expect("#create [name=url]")
                .hasValue("https://example.org/typed");
    }

    @Test
    void messagesAndCodesAreInTheReadersLanguageAndZone() throws IOException {
        String code = "春季菜單" + Secrets.randomHex(3);
        Tab tab = CHROMIUM.signIn(waymark, user)
                .press("繁體中文")
                .sees("h1", "連結")
                .settle()
                .click("#create summary");
        tab.type("url", "https://xn--80ak6aa92e.com/%E8%8F%9C")
                .type("code", code)
                .type("expiresAt", "2020-01-01T08:00")
                .page()
                .keyboard()
                .press("Enter");
        tab.sees("[name=expiresAt] + .error", "2020年1月1日 08:00 已經過去了")
                .type("expiresAt", "")
                .page()
                .locator("#create [name=url]")
                .press("Enter");
        tab.sees("#made .short", code)
                .sees("#made", "https://xn--80ak6aa92e.com/菜")
                .inspect("links-chinese");

        CHROMIUM.signIn(waymark, User.UNVERIFIED).sees("main", "verify your e-mail address");
    }

    @Test
    void anAddressMeansTheSameToEveryoneAndTwoTabsKeepTheirWorkspaces() {
        String group = "g" + Secrets.randomHex(4);
        User member = User.freshIn(group);
        String code = waymark.as(member)
                .header("Waymark-Workspace", group)
                .body(Map.of("url", "https://example.org/ours"))
                .post("/api/v1/links")
                .path("code");

        Tab tab = CHROMIUM.signIn(waymark, member)
                .open("/links/localhost/" + code)
                .sees("h1", code);
        String address = tab.page().url();
        assertThat(address).endsWith("?w=group%3A" + group);
        Tab other = new Tab(tab.page().context().newPage()).open("/links").sees("#list", "No links yet");
        tab.page().bringToFront();
        tab.expect(".summary img").not().hasJSProperty("naturalWidth", 0);
        tab.click(".back").sees("#list", "example.org/ours");
        other.page().reload();
        other.sees("#list", "No links yet");

        CHROMIUM.signIn(waymark, user).open(address).sees("main", "a workspace that you are not in");
    }
}
