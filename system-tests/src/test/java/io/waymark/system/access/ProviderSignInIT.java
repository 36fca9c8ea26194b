package io.waymark.system.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Secrets;
import io.waymark.system.commands.Shell;
import io.waymark.testkit.FormBrowser;
import io.waymark.testkit.Outage;
import io.waymark.testkit.SecondProvider;
import io.waymark.testkit.Sql;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A provider with opaque tokens, no logout page, and no groups or roles. */
@Tag("tools")
@Tag("browser")
class ProviderSignInIT {
    private static final Duration DEADLINE = Duration.ofSeconds(5);

    private static SecondProvider provider;
    private static Waymark waymark;

    private final String email = "person-" + Secrets.randomHex(4) + "@example.org";

    @BeforeAll
    static void start() {
        provider = new SecondProvider();
        waymark = Waymark.with(Map.of(
                        "WAYMARK_OIDC_ISSUER",
                        provider.issuer("google"),
                        "WAYMARK_OIDC_PROVIDER",
                        "google",
                        "WAYMARK_OIDC_CLIENT_ID",
                        SecondProvider.CLIENT,
                        "WAYMARK_OIDC_CLIENT_SECRET",
                        SecondProvider.SECRET,
                        "WAYMARK_OIDC_ALLOWED",
                        "example.org",
                        "WAYMARK_OIDC_OPERATORS",
                        "boss@example.org",
                        "WAYMARK_OIDC_RECHECK",
                        "2s",
                        "WAYMARK_POLICY_REVOCATION_DEADLINE",
                        DEADLINE.toSeconds() + "s"))
                .start(Service.CREATE, Service.CONSOLE);
    }

    @AfterAll
    static void stop() {
        waymark.close();
        provider.close();
    }

    @Test
    void aPersonMakesALinkAndSigningOutEndsACopyOfTheCookie() {
        FormBrowser browser = signedIn(email);
        browser.script()
                .formParam("url", "https://example.org/mine")
                .post("/links")
                .then()
                .statusCode(200);
        assertThat(browser.open("/links")).contains("example.org/mine", email);
        String cookie = FormBrowser.first("(waymark_session=[^;]+)", browser.cookieHeader());
        assertThat(cookie).hasSizeLessThan(200);
        assertThat(statusWith(cookie)).isEqualTo(200);

        browser.script().get("/sign-out").then().statusCode(303).header("Location", "/");

        await().atMost(DEADLINE.plusSeconds(2)).until(() -> statusWith(cookie) == 499);
    }

    @Test
    void someoneWhoLeavesAtTheProviderIsSignedOutButNotWhileItIsOnlyDown() {
        String cookie = signedIn(email).cookieHeader();
        Sql sessions = waymark.sql(Database.MAPPING);
        String mine = " WHERE account_id = (SELECT id FROM account WHERE email = '" + email + "')";
        try (Outage ignored = Outage.freeze(provider)) {
            sessions.update("UPDATE account_secret SET next_check_at = '2000-01-01'" + mine);
            await().until(() -> statusWith(cookie) == 200
                    && sessions.number(
                                    "SELECT count(*) FROM account_secret" + mine + " AND next_check_at > '2001-01-01'")
                            == 1);
        }
        String other = signedIn(email).cookieHeader();

        provider.remove(email);

        await().until(() -> statusWith(other) == 499);
    }

    @Test
    void aSessionEndsOnceTheProviderHasNotAnsweredForTwelveHours() {
        String cookie = signedIn(email).cookieHeader();
        try (Outage ignored = Outage.freeze(provider)) {
            waymark.sql(Database.MAPPING)
                    .update(
                            "UPDATE account_secret SET confirmed_at = now() - interval '12 hours' WHERE account_id = (SELECT id FROM account WHERE email = ?)",
                            email);

            await().until(() -> statusWith(cookie) == 499);
        }
    }

    @Test
    void anOutsiderIsToldWhyAndANamedOperatorDeactivatesSomeone() {
        FormBrowser outsider = new FormBrowser();
        assertThat(outsider.submit(outsider.open(waymark.apiUrl() + "/links"), Map.of("username", "staff@example.com")))
                .contains("Not allowed", "nor its domain is listed");
        assertThat(new FormBrowser().open(waymark.apiUrl() + "/signed-in?state=madeup&code=x"))
                .contains("began in another browser");

        String cookie = signedIn(email).cookieHeader();
        FormBrowser boss = signedIn("boss@example.org");
        assertThat(boss.open("/operation/people")).contains(email);
        boss.script().post("/operation/people/" + email + "/deactivate").then().statusCode(204);

        await().atMost(DEADLINE.plusSeconds(2)).until(() -> statusWith(cookie) == 499);
        FormBrowser again = new FormBrowser();
        assertThat(again.submit(again.open(waymark.apiUrl() + "/links"), Map.of("username", email)))
                .contains("deactivated");
    }

    @Test
    void anAttachedIdentityOpensTheSameWorkspace() {
        signedIn(email)
                .script()
                .formParam("url", "https://example.org/earlier")
                .post("/links")
                .then()
                .statusCode(200);
        String renamed = "renamed-" + email;
        assertThat(signedIn(renamed).open("/links")).doesNotContain("example.org/earlier");

        signedIn("boss@example.org")
                .script()
                .formParam("subject", HexFormat.of().formatHex(renamed.getBytes(UTF_8)))
                .post("/operation/people/" + email + "/identities")
                .then()
                .statusCode(204);

        assertThat(signedIn(renamed).open("/links")).contains("example.org/earlier");
    }

    @Test
    void theCommandLogsInWithNoClientOfItsOwn(@TempDir Path folder) throws IOException {
        Shell shell = new Shell(waymark, folder, "");
        Process login = shell.start("login");
        try {
            await().until(() -> shell.errors().contains("confirm the code"));
            FormBrowser browser = signedIn(email);
            String page = browser.open(FormBrowser.first("Open (\\S+)", shell.errors()));
            assertThat(page).contains(FormBrowser.first("the code (\\S+)", shell.errors()));
            String atProvider =
                    browser.press("/command-login", Map.of("login", FormBrowser.first("login=(\\w+)", shell.errors())));
            assertThat(browser.submit(atProvider, Map.of("username", email))).contains("The command is logged in");

            assertThat(shell.finish(login).err()).contains("Logged in", email);
        } finally {
            login.destroy();
        }
        assertThat(shell.run(0, "shorten", "https://example.org/").out()).contains(waymark.shortUrl());
    }

    private static FormBrowser signedIn(String email) {
        FormBrowser browser = new FormBrowser();
        assertThat(browser.submit(browser.open(waymark.apiUrl() + "/links"), Map.of("username", email)))
                .contains("Sign out");
        return browser;
    }

    private static int statusWith(String cookie) {
        return Waymark.request(waymark.apiUrl())
                .header("Cookie", cookie)
                .header("X-Requested-With", "JavaScript")
                .get("/keys")
                .statusCode();
    }
}
