package io.waymark.system.console;

import static io.waymark.system.console.Tab.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.options.RequestOptions;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.system.tools.Dnsmasq;
import io.waymark.testkit.Outage;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The pages that need a policy, a feed or a DNS server of their own, or that change the whole installation. */
@Tag("tools")
@Tag("browser")
@Tag("long")
class InstallationPagesIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static Dnsmasq dns;
    private static Waymark waymark;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        dns = new Dnsmasq();
        Path feed = Files.writeString(folder.resolve("feed.txt"), "listed.example\nalso-listed.example\n");
        waymark = Waymark.with(Map.of(
                        "WAYMARK_POLICY_CREATORS", "anonymous",
                        "WAYMARK_DOMAINS_RESOLVERS", dns.address(),
                        "WAYMARK_REPUTATION_RESOLVER", dns.address(),
                        "WAYMARK_REPUTATION_LISTS", "spamhaus",
                        "WAYMARK_REPUTATION_ZONES_SPAMHAUS", "dbl.example",
                        "WAYMARK_FEEDS_LOCAL_FORMAT", "domains",
                        "WAYMARK_FEEDS_LOCAL_SOURCE", feed.toString()))
                .start(Service.CONSOLE, Service.CREATE, Service.ANALYTICS, Service.ABUSE, Service.EXPORT);
    }

    @AfterAll
    static void stop() {
        waymark.close();
        dns.close();
    }

    @Test
    void aVisitorMakesALinkWithoutALoginAndDeletesItWithItsSecret() throws IOException {
        Tab tab = CHROMIUM.visit(waymark).open("/");
        tab.type("url", "https://example.org/poster")
                .press("Shorten")
                .expect("#made img")
                .isVisible();
        String link = tab.inspect("anonymous").page().locator("#made .short").textContent();
        String secret = tab.page().locator("#made code").textContent();

        tab.click("summary")
                .type("shortUrl", link)
                .type("secret", secret + "x")
                .press("Delete")
                .press("Confirm")
                .sees("[name=secret] + .error", "not that link’s secret");
        tab.page().locator("details [name=url]").fill("https://example.org/other");
        tab.type("secret", secret)
                .press("Save")
                .isTold("now leads to https://example.org/other")
                .sees("#made", secret);
        tab.click("summary")
                .type("shortUrl", link)
                .type("secret", secret)
                .press("Delete")
                .press("Confirm")
                .isTold("The link is deleted.");
        assertThat(
                        waymark.sql(Database.MAPPING)
                                .number(
                                        "SELECT count(*) FROM link WHERE url IN ('https://example.org/poster', 'https://example.org/other')"))
                .isZero();
    }

    @Test
    void aDomainShowsItsRecordsAndTurnsVerifiedOnceTheyAreInDns() throws IOException {
        Tab tab = CHROMIUM.signIn(waymark, User.fresh()).open("/domains");
        tab.type("name", "not a domain")
                .press("Add")
                .expect("[name=name] + .error")
                .isVisible();
        tab.type("name", "go.shop.example")
                .press("Add")
                .isTold("added")
                .sees("#domains h2", "Pending")
                .inspect("domains");

        tab.press("Check now").isTold("Expected a TXT record");
        List<String> record =
                tab.page().locator("#domains tr:has-text('TXT') code").allTextContents();
        dns.serve("--txt-record=" + record.get(0) + "," + record.get(1));
        await().atMost(Duration.ofSeconds(30)).pollInSameThread().until(() -> {
            tab.page()
                    .request()
                    .post(
                            "/domains/go.shop.example/verify",
                            RequestOptions.create().setHeader("Origin", waymark.apiUrl()));
            return tab.page().request().get("/domains").text().contains("badge verified");
        });
        tab.sees("#domains h2", "Verified");

        tab.open("/links")
                .click("#create summary")
                .page()
                .locator("#create [name=domain]")
                .selectOption("go.shop.example");
        tab.type("url", "https://example.org/shop").press("Shorten").sees("#made .short", "go.shop.example");
        dns.serve("--txt-record=" + record.get(0) + "," + record.get(1), "--host-record=go.shop.example,127.0.0.1");
        tab.open("/domains")
                .press("Remove")
                .sees("#question", "has 1 link working there")
                .press("Confirm")
                .isTold("released once");
        tab.press("Keep it").isTold("Verified");
    }

    @Test
    void aModeratorWorksTheQueueByKeyAndAnOwnerAppeals() throws IOException {
        User owner = User.fresh();
        String code = waymark.shorten(owner, "https://bank-login.example/verify");
        report(code, MARKUP);
        Tab moderator = CHROMIUM.signIn(waymark, User.ADMIN).open("/moderation/queue");
        moderator
                .sees(".case", MARKUP)
                .sees(".destination", "https://bank-login.example/verify")
                .inspect("queue")
                .expect(".case a")
                .hasCount(0);
        moderator.page().keyboard().press("d");
        moderator.isTold(code + " is disabled").sees("main", "The queue is empty");

        Tab tab = CHROMIUM.signIn(waymark, owner)
                .open("/links/localhost/" + code)
                .sees(".note.bad", "Harmful")
                .inspect("link-taken-down");
        tab.type("message", "It is our own bank.")
                .press("Appeal")
                .isTold("appeal")
                .sees(".note.bad", "with the moderators")
                .expect("[name=message]")
                .hasCount(0);
        moderator
                .open("/moderation/queue")
                .sees(".case", "It is our own bank.")
                .page()
                .keyboard()
                .press("r");
        moderator.isTold(code + " is restored");
        tab.open("/links/localhost/" + code).sees(".lead", "Active");

        report(waymark.shorten(owner, "https://example.org/harmless"), "I don't like it.");
        moderator.open("/moderation/queue").page().keyboard().press("x");
        moderator
                .isTold("dismissed")
                .open("/moderation/takedowns")
                .type("shortUrl", "localhost/" + code)
                .press("Look up")
                .sees(".case", "bank-login")
                .settle();
        moderator
                .type("host", "bank-login.example")
                .page()
                .locator("#sweep [name=reason]")
                .fill("Phishing");
        moderator
                .click("#sweep .danger")
                .press("Confirm")
                .sees("#sweeps", "1 changed")
                .inspect("takedowns");
        moderator
                .open("/moderation/audit")
                .sees("tbody", code)
                .sees("tbody", "Harmful")
                .inspect("audit");
    }

    @Test
    void aDecisionHitsOnlyWhatTheModeratorSawAndCanBeUndone() {
        User owner = User.fresh();
        List<String> codes = Stream.of("one", "two")
                .map(name -> waymark.shorten(owner, "https://" + name + ".example/"))
                .toList();
        codes.forEach(code -> report(code, "A scam."));
        String second = ".case:has-text('" + codes.get(1) + "') ";
        Tab moderator = CHROMIUM.signIn(waymark, User.ADMIN).open("/moderation/queue");
        moderator.page().locator(second + "[name=reason]").fill("Typed");
        // The pause between two presses must not depend on this machine's speed.
        moderator.page().clock().setFixedTime(System.currentTimeMillis());

        moderator.page().locator(".case:has-text('" + codes.get(0) + "')").press("d");
        moderator
                .sees("#toast", codes.get(0) + " is disabled")
                .page()
                .keyboard()
                .press("d");
        moderator
                .press("Undo")
                .isTold(codes.get(0) + " is restored")
                .expect(second + "[name=reason]")
                .hasValue("Typed");

        waymark.as(owner)
                .body(Map.of("url", "https://changed.example/"))
                .patch("/api/v1/links/localhost/" + codes.get(1))
                .then()
                .statusCode(200);
        moderator
                .click(second + "[value=dismiss]")
                .isTold("Nothing was decided")
                .sees(second + ".destination", "changed.example")
                .sees(second + ".timeline", "two.example");
        moderator.click(second + "[value=dismiss]").isTold("dismissed");

        moderator.open("/moderation/takedowns?shortUrl=" + codes.get(0) + "%2B").sees(".case", "one.example");
        moderator.open("/moderation/takedowns?shortUrl=localhost/nothing").sees("[role=search] .error", "no such link");
        moderator
                .type("workspace", "user:mistyped")
                .page()
                .locator("#sweep [name=reason]")
                .fill("Phishing");
        moderator.click("#sweep .danger").press("Confirm").sees("[name=workspace] + .error", "no such workspace");
        for (String pasted : List.of(waymark.shortUrl() + "/" + codes.get(0), codes.get(0), "localhost")) {
            moderator
                    .open("/moderation/audit")
                    .type("subject", pasted)
                    .press("Search")
                    .sees("tbody", codes.get(0));
        }
    }

    @Test
    void aModeratorKeepsTheListsAndRefreshesAFeed() throws IOException {
        Tab tab = CHROMIUM.signIn(waymark, User.ADMIN).open("/moderation/lists");
        tab.type("pattern", "scam.example/prize")
                .type("note", MARKUP)
                .press("Add")
                .isTold("added")
                .sees("#blocklist", MARKUP);
        tab.press("Refresh").isTold("up to date").sees("tbody .number", "2").inspect("lists");
        tab.press("Remove").isTold("removed").sees("#blocklist", "No entries.");
    }

    @Test
    void anOperatorReadsThePolicyRecountsAndArchives() throws IOException {
        new Visits()
                .add(
                        2,
                        waymark.shorten(User.ADMIN, "https://example.org/kept"),
                        Duration.ofHours(2),
                        Visits.FIREFOX,
                        "DE",
                        "")
                .countIn(waymark);
        Tab tab = CHROMIUM.signIn(waymark, User.ADMIN).open("/operation/policy");
        tab.sees("#deadline", "stops within 1 minute")
                .sees("tbody", "WAYMARK_POLICY_CREATORS")
                .inspect("policy")
                .expect(".layers > div")
                .hasCount(4);
        tab.open("/operation/recounts")
                .press("Recount")
                .sees("#recount", "Done")
                .sees("#recount dd >> nth=0", "2")
                .inspect("recounts");
        tab.open("/operation/archives")
                .press("Make an archive")
                .sees("#archives", "Done")
                .inspect("archives");
        assertThat(tab.download("#archives a")).startsWith("PK").contains("waymark.conf");
    }

    @Test
    void aListedDomainShowsOnTheReputationPage() throws IOException {
        waymark.as(User.ADMIN)
                .body(Map.of("name", "blamed.example"))
                .post("/api/v1/domains")
                .then()
                .statusCode(201);
        dns.serve(
                "--host-record=blamed.example.dbl.example,127.0.1.4",
                "--host-record=dbltest.com.dbl.example,127.0.1.2");
        Tab tab = CHROMIUM.signIn(waymark, User.ADMIN).open("/operation/reputation");
        tab.press("Check now")
                .isTold("Lists that answered")
                .sees("tr:has-text('blamed.example')", "Listed")
                .inspect("reputation");
    }

    @Test
    void anOperatorPreviewsAStageMovesToItAndComesBack() throws IOException {
        Tab tab = CHROMIUM.signIn(waymark, User.ADMIN).open("/operation/sunset");
        tab.click("#checklist details:has-text('localhost') summary")
                .type("renewedBy", "The library")
                .type("lapsesOn", "2099-01-01");
        tab.press("Save")
                .isTold("Saved.")
                .expect("#checklist [name=renewedBy][value='The library']")
                .hasCount(1);
        try {
            tab.press("Preview: No new links")
                    .press("Move to this stage")
                    .press("Confirm")
                    .isTold("No new links");
            CHROMIUM.visit(waymark)
                    .open("/")
                    .sees("main", "winding down")
                    .expect(".paste")
                    .hasCount(0);
            tab.open("/operation/sunset")
                    .click("text=Announce dates")
                    .type("read-only", "2099-01-01T00:00")
                    .press("Announce")
                    .isTold("Saved.");
            tab.open("/activity?all=true&subject=sunset").sees("main", "Sunset moved");
            tab.open("/operation/sunset")
                    .sees(".banner", "winding down")
                    .press("Preview: Active")
                    .sees("#preview h3", "Active")
                    .inspect("sunset");
            tab.press("Move to this stage").press("Confirm").isTold("Active").sees(".stages [aria-current]", "Active");
        } finally {
            waymark.as(User.ADMIN).body(Map.of("stage", "active")).put("/api/v1/sunset/stage");
        }
    }

    @Test
    @Tag("split")
    void linksStillShowWhileAnalyticsIsDown() {
        User user = User.fresh();
        waymark.shorten(user, "https://example.org/outage");
        try (Outage outage = Outage.freeze(waymark.service(Service.ANALYTICS))) {
            CHROMIUM.signIn(waymark, user).sees(".links", "example.org/outage").sees(".links .clicks", "–");
        }
    }

    private static void report(String code, String reason) {
        waymark.anonymous()
                .body(Map.of("shortUrl", waymark.shortUrl() + "/" + code, "reason", reason))
                .post("/api/v1/abuse/reports")
                .then()
                .statusCode(202);
    }
}
