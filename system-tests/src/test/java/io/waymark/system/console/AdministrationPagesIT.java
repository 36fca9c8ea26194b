package io.waymark.system.console;

import com.microsoft.playwright.options.SelectOption;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("tools")
@Tag("browser")
@Tag("long")
class AdministrationPagesIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private final Waymark waymark = Waymark.shared();
    private final User user = User.fresh();

    @Test
    void aTeamIsMadeJoinedAndGivenALink() throws IOException {
        String code = waymark.shorten(user, "https://example.org/poster");
        Tab owner = CHROMIUM.signIn(waymark, user)
                .open("/teams")
                .type("name", Tab.MARKUP)
                .press("Make a team")
                .sees("h1", Tab.MARKUP)
                .settle();
        String team = owner.page().url();
        owner.expect("button:text-is('Leave')").hasCount(0);
        owner.press("Make an invitation").sees("#invitations", "Editor").inspect("team");
        String invitation = owner.page().locator("#made code").innerText();

        owner.open(invitation).sees("main", "You are already a member");
        owner.expect("button:text-is('Join')").hasCount(0);
        owner.click("text=Open the workspace").sees("#list", "No links yet").settle();

        User colleague = User.fresh();
        Tab invited = CHROMIUM.signIn(waymark, colleague).open(invitation);
        invited.sees("main", user.name() + " invites you")
                .inspect("invitation")
                .press("Join")
                .sees("#list", "No links yet");

        owner.page().locator("[name=workspace]").selectOption("");
        owner.sees("#list", "example.org/poster")
                .open("/links/localhost/" + code)
                .sees(".facts", user.name())
                .click("text=Move to another workspace")
                .sees("h1", "Move links")
                .settle();
        owner.page().locator("[name=to]").selectOption(new SelectOption().setLabel(Tab.MARKUP));
        owner.press("Move")
                .press("Confirm")
                .sees("#jobs", "Moved: 1")
                .sees("#jobs .badge", "Done")
                .inspect("transfers");

        invited.open(team).sees("main", "Leave");
        invited.open("/links")
                .sees("#list", "example.org/poster")
                .open("/activity")
                .sees("table", "Link moved in")
                .sees("table", colleague.name())
                .inspect("activity");
        owner.open(team)
                .press("Remove")
                .press("Confirm")
                .isTold("The member is removed.")
                .open("/teams")
                .inspect("teams");
    }

    @Test
    void anOperatorDeactivatesAndErasesSomeoneAndAModeratorLooksFirst() throws IOException {
        String host = "h" + Secrets.randomHex(4) + ".example";
        String code = waymark.shorten(user, "https://" + host + "/");
        String team = waymark.as(user)
                .body(Map.of("name", "Left behind"))
                .post("/api/v1/teams")
                .path("id");
        waymark.as(user)
                .header("Waymark-Workspace", team)
                .body(Map.of("name", Tab.MARKUP, "scopes", List.of("read")))
                .post("/api/v1/keys")
                .then()
                .statusCode(201);
        Tab admin = CHROMIUM.signIn(waymark, User.ADMIN);

        admin.open("/moderation/takedowns")
                .type("linksTo", host)
                .press("List them")
                .sees("main", "localhost/" + code)
                .settle();
        admin.type("host", host)
                .press("See what it would change")
                .sees("#dry-run", "would take down: 1")
                .inspect("dry-run");

        admin.open("/operation/people?q=" + user.name())
                .press("Deactivate")
                .press("Confirm")
                .isTold("that still work: 1")
                .inspect("people");
        admin.press("Revoke").press("Confirm").isTold("The key is revoked.");
        admin.open("/operation/workspaces?q=left+behind").sees("table", team).inspect("workspaces");

        admin.open("/domains")
                .type("name", "go." + host)
                .type("workspace", team)
                .press("Add")
                .isTold("The domain is added.")
                .open("/domains?all=true");
        String card = "section:has-text('go." + host + "') ";
        admin.click(card + "summary:has-text('Who may use it')")
                .page()
                .locator(card + "[name=openTo]")
                .fill("group:team");
        admin.click(card + "form:has([name=openTo]) button")
                .isTold("Saved.")
                .expect(card + "[name=openTo]")
                .hasValue("group:team");

        admin.open("/operation/erasures")
                .type("account", user.name())
                .press("Count them")
                .sees("#found", "Links that match: 1")
                .inspect("erasure");
        admin.type("expectedLinks", "2").press("Erase").sees("#found .error", "Nothing was erased");
        admin.type("expectedLinks", "1")
                .press("Erase")
                .isTold("The erasure has begun.")
                .sees("#jobs", "Links wiped: 1 of 1");
    }
}
