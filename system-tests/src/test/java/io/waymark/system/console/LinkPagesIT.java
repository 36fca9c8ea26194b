package io.waymark.system.console;

import static io.waymark.system.console.Tab.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.options.Cookie;
import io.restassured.path.json.JsonPath;
import io.waymark.core.url.PathSegment;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("tools")
@Tag("browser")
class LinkPagesIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private final Waymark waymark = Waymark.shared();

    @Test
    void aPastedUrlBecomesALinkAndErrorsStandAtTheirField() throws IOException {
        User user = User.fresh();
        String code = "menu-" + Secrets.randomHex(3);
        Tab tab = CHROMIUM.signIn(waymark, user).sees("#list", "No links yet").inspect("links-empty");

        tab.type("url", "example.org/first").page().keyboard().press("Enter");
        tab.expect("#made [data-copy]").isFocused();
        tab.page().keyboard().press("Enter");
        tab.isTold("Copied.").sees("#list", "example.org/first");
        String copied = (String) tab.page().evaluate("navigator.clipboard.readText()");
        assertThat(copied)
                .isEqualTo(waymark.as(user).get("/api/v1/links").jsonPath().getString("links[0].shortUrl"));
        tab.expect("#made img").hasJSProperty("complete", true);
        tab.expect("#made img").not().hasJSProperty("naturalWidth", 0);

        tab.click("#create summary")
                .type("url", "https://example.org/menu#top")
                .type("code", "admin")
                .press("Shorten");
        tab.sees("[name=code] + .error", "reserved").inspect("links-error");
        tab.type("code", code)
                .type("title", MARKUP)
                .type("tags", "<b>x</b>, food")
                .type("expiresAt", "2099-01-01T08:00");
        tab.type("utm_source", "spring mail")
                .press("Shorten")
                .sees("#made", code)
                .sees("#list", MARKUP)
                .sees("#list", "<b>x</b>");
        tab.expect("#injected, #list b").hasCount(0);

        JsonPath link = waymark.as(user).get("/api/v1/links/localhost/" + code).jsonPath();
        assertThat(link.getString("url")).isEqualTo("https://example.org/menu?utm_source=spring%20mail#top");
        assertThat(link.getString("expiresAt")).isEqualTo("2099-01-01T00:00:00Z");
    }

    @Test
    void theListPagesSearchesFiltersAndChangesLinksInBulk() throws IOException {
        User user = User.fresh();
        waymark.as(user)
                .body(Map.of(
                        "links",
                        IntStream.range(0, 27)
                                .mapToObj(i -> Map.of(
                                        "url",
                                        "https://example.org/" + (i < 3 ? "recipes/" : "news/") + i,
                                        "title",
                                        "Page " + i))
                                .toList()))
                .post("/api/v1/links/batch")
                .then()
                .statusCode(200);
        Tab tab = CHROMIUM.signIn(waymark, user);
        tab.expect(".links li").hasCount(25);
        tab.click("text=Next page").expect(".links li").hasCount(2);

        tab.open("/links").type("q", "recipes").expect(".links li").hasCount(3);
        tab.click("[data-tick-all]")
                .type("newTag", "food")
                .inspect("links-selected")
                .press("Add tag")
                .isTold("Changed 3 links");
        tab.click("[data-tick-all]").press("Disable").isTold("Changed 3 links");
        tab.open("/links?tag=food&status=disabled").expect(".links li").hasCount(3);
        tab.click("[name=link]")
                .press("Delete")
                .press("Cancel")
                .press("Delete")
                .press("Confirm")
                .isTold("Changed 1 link.");
        tab.expect(".links li").hasCount(2);
        assertThat(waymark.as(user)
                        .get("/api/v1/links?status=deleted")
                        .jsonPath()
                        .getList("links"))
                .hasSize(1);
    }

    @Test
    void aLinksPageShowsItsClicksAndChangesIt() throws IOException {
        User user = User.fresh();
        String code = waymark.shorten(user, "https://example.org/old");
        new Visits()
                .add(5, code, Duration.ofDays(10), Visits.FIREFOX, "DE", "https://news.example/story")
                .add(3, code, Duration.ofDays(2), Visits.IPHONE, "TW", MARKUP)
                .add(2, code, Duration.ofDays(2), Visits.CURL, "US", "")
                .countIn(waymark);
        Tab tab = CHROMIUM.signIn(waymark, user)
                .sees(".links .clicks", "8 clicks")
                .click(".links .about a")
                .sees("h1", code)
                .settle();
        tab.sees("#people dd", "8")
                .sees("#machines dd", "2")
                .sees("#stats", Chromium.ZONE)
                .sees("#by-referrer", "news.example")
                .inspect("link");
        tab.expect(".chart g").hasCount(30);

        tab.click("#by-country >> text=Germany").sees("#people dd", "5").sees("#by-browser", "Firefox");
        tab.click(".chip.chosen").sees("#people dd", "8").click("#range-7d").sees("#people dd", "3");
        tab.type("from", "2020-01-02").type("to", "2020-01-01").press("Show").sees(".dates .error", "ends before");
        tab.open("/clicks?referrer=" + PathSegment.encode("<img id=injected>"))
                .sees(".chip.chosen", "<img id=injected>");
        tab.open("/clicks").sees("#stats table >> nth=-1", code).inspect("clicks");

        tab.open("/links/localhost/" + code)
                .type("url", "https://example.org/new")
                .type("title", MARKUP)
                .press("Save");
        tab.isTold("Everyone gets the change by")
                .sees(".lead", MARKUP)
                .expect(".timeline code")
                .hasText(new String[] {"https://example.org/new", "https://example.org/old"});
        tab.press("Disable")
                .isTold("It stops for everyone by")
                .sees(".lead", "Disabled")
                .press("Enable")
                .isTold("Enabled");
        tab.press("繁體中文")
                .sees("#by-country h2", "國家")
                .sees("#by-country", "德國")
                .inspect("link-chinese")
                .press("English")
                .sees("#by-country", "Germany");
        tab.press("Delete").press("Confirm").isTold("Deleted").sees("#list", "No links yet");
        tab.open("/links/localhost/" + code).sees("main", "Wiped");
        tab.open("/links/localhost/no-such-link").sees("h1", "Not found").inspect("not-found");
    }

    @Test
    void workspacesStayApartAndASessionIsHiddenRenewedAndEnded() {
        String group = "sales-" + Secrets.randomHex(3);
        Tab editor = CHROMIUM.signIn(waymark, User.freshIn(group));
        editor.page().locator("[name=workspace]").selectOption(group);
        editor.expect("html").hasAttribute("data-workspace", group);
        editor.settle().type("url", "https://example.org/ours").press("Shorten").sees("#list", "example.org/ours");
        editor.page().locator("[name=workspace]").selectOption("");
        editor.sees("#list", "No links yet");

        Tab viewer = CHROMIUM.signIn(waymark, User.freshIn(group + "/viewers"));
        viewer.page().locator("[name=workspace]").selectOption(group);
        viewer.sees("#list", "example.org/ours").expect("#create, [name=link]").hasCount(0);
        viewer.open("/operation/policy").sees("h1", "Not allowed");

        List<Cookie> session = viewer.page().context().cookies().stream()
                .filter(cookie -> cookie.name.equals("waymark_session"))
                .toList();
        assertThat(session).isNotEmpty().allMatch(cookie -> cookie.httpOnly);

        viewer.open("/links")
                .page()
                .context()
                .clearCookies(new BrowserContext.ClearCookiesOptions().setName("waymark_session"));
        viewer.type("q", "no such link");
        viewer.sees("body", "session has ended").expect("[name=q]").hasValue("no such link");
        viewer.open("/links").sees("#list", "example.org/ours");

        viewer.click("text=Sign out").sees("h1", "Short links that keep their promises");
        viewer.page().navigate("/links");
        viewer.expect("input[name=password]").isVisible();
    }
}
