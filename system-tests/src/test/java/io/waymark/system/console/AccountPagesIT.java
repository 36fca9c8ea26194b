package io.waymark.system.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.options.Cookie;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The console of an installation with no issuer. */
@Tag("tools")
@Tag("browser")
@Tag("long")
class AccountPagesIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static final String PASSWORD = " 一個 password with spaces ";

    private static Waymark waymark;

    @BeforeAll
    static void start() {
        waymark = Waymark.with(Map.of(
                        "WAYMARK_OIDC_ISSUER",
                        "",
                        "WAYMARK_OIDC_CLIENT_SECRET",
                        "",
                        "WAYMARK_POLICY_REVOCATION_DEADLINE",
                        "5s"))
                .start(Service.CREATE, Service.CONSOLE, Service.ANALYTICS);
    }

    @AfterAll
    static void stop() {
        waymark.close();
    }

    @Test
    void adminAddsAPersonWhoSignsInUntilTheyAreDeactivated() throws IOException {
        Tab admin = CHROMIUM.visit(waymark)
                .open(waymark.internal(Service.CREATE)
                        .post("/internal/v1/accounts/first-steps")
                        .path("adminLink.url"));
        admin.inspect("choose-password")
                .type("password", PASSWORD)
                .type("repeated", "another password")
                .press("Save and sign in")
                .sees(".error", "differ");
        choosePassword(admin)
                .click("a[href='/operation/people']")
                .sees("h1", "Accounts")
                .settle();
        admin.type("username", "no name").press("Add a person").sees("[name=username] + .error", "letters a to z");
        admin.type("username", "editor1")
                .type("groups", "team, " + Tab.MARKUP)
                .click("[value=moderator]")
                .press("Add a person")
                .sees("[aria-label=editor1]", "No password yet")
                .inspect("accounts");
        String link = admin.page().locator("#made code").innerText();

        Tab person = choosePassword(CHROMIUM.visit(waymark).open(link));
        person.sees("[name=workspace]", "team")
                .sees("#navigation", "Takedowns")
                .expect("a[href='/operation/people']")
                .hasCount(0);
        person.type("url", "https://example.org/mine").page().keyboard().press("Enter");
        person.sees("#made", "localhost");
        Cookie session = sessionOf(person);
        person.click("a[href='/sign-out']").sees("h1", "Short links").open(link).sees("main", "has been used");
        assertThat(session.httpOnly).isTrue();
        assertThat(Waymark.request(waymark.apiUrl())
                        .cookie(session.name, session.value)
                        .get("/links")
                        .header("Location"))
                .startsWith("/sign-in");

        person.open("/keys")
                .type("username", "editor1")
                .type("password", PASSWORD.strip())
                .click("main button.primary")
                .sees(".error", "The name or the password is wrong.")
                .settle()
                .inspect("sign-in");
        person.type("password", PASSWORD).click("main button.primary").sees("h1", "API keys");

        admin.click("[aria-label=editor1] summary")
                .click("[aria-label=editor1] [value=moderator]")
                .click("[aria-label=editor1] form button")
                .isTold("are saved")
                .expect("[aria-label=editor1] .tags")
                .not()
                .containsText("Moderator");
        admin.click("[aria-label=editor1] .danger").press("Confirm").isTold("editor1 is deactivated.");
        await().pollInSameThread().until(() -> person.open("/keys").page().url().contains("/sign-in"));
    }

    @Test
    void signingInLeadsToNoOtherSiteAndTheCookieOpensNoRouteOfTheApi() {
        String password = waymark.internal(Service.CREATE)
                .post("/internal/v1/accounts/user1/trial-login")
                .path("password");
        Map<String, String> form = Map.of("username", "user1", "password", password, "next", "//elsewhere.example/");
        Waymark.request(waymark.apiUrl())
                .header("Origin", "https://elsewhere.example")
                .formParams(form)
                .post("/sign-in")
                .then()
                .statusCode(403);

        var entered = Waymark.request(waymark.apiUrl())
                .header("Origin", waymark.apiUrl())
                .formParams(form)
                .post("/sign-in");

        assertThat(entered.header("Location")).isEqualTo("/links");
        Waymark.request(waymark.apiUrl())
                .cookies(entered.cookies())
                .get("/keys")
                .then()
                .statusCode(200);
        Waymark.request(waymark.apiUrl())
                .cookies(entered.cookies())
                .get("/api/v1/links")
                .then()
                .statusCode(401);
        Waymark.request(waymark.apiUrl())
                .cookies(entered.cookies())
                .get("/operation/people")
                .then()
                .statusCode(403);
        Waymark.request(waymark.apiUrl())
                .header("X-Requested-With", "JavaScript")
                .get("/links")
                .then()
                .statusCode(499);
    }

    private static Tab choosePassword(Tab tab) {
        return tab.type("password", PASSWORD)
                .type("repeated", PASSWORD)
                .press("Save and sign in")
                .sees("h1", "Links")
                .settle();
    }

    private static Cookie sessionOf(Tab tab) {
        return tab.page().context().cookies().stream()
                .filter(cookie -> cookie.name.equals("waymark_session"))
                .findFirst()
                .orElseThrow();
    }
}
