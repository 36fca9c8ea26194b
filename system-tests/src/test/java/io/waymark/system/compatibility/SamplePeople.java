package io.waymark.system.compatibility;

import static io.waymark.system.compatibility.Sample.awaitValue;
import static io.waymark.system.compatibility.Sample.send;

import io.waymark.testkit.FormBrowser;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;

/** The part of the {@link Sample} with accounts and teams, and with what operators do for people. */
record SamplePeople(Waymark waymark, Sample sample) {
    /** Gives an API key of the team, which has a link that was moved there with its click. */
    String makeTeam() throws IOException {
        FormBrowser.signedIn(waymark, User.USER2);
        String team = send(waymark.as(User.USER2), "POST", "/api/v1/teams", "{'name': 'Sales'}")
                .getString("id");
        send(waymark.as(User.USER2), "POST", "/api/v1/teams/" + team + "/invitations", "{'role': 'viewer'}");
        makeClickedLink("moved");
        finish(
                "/api/v1/transfers",
                "{'from': 'group:team', 'to': '" + team + "', 'links': [{'domain': 'localhost', 'code': 'moved'}]}");
        return send(
                        waymark.as(User.USER2).header("Waymark-Workspace", team),
                        "POST",
                        "/api/v1/keys",
                        "{'name': 'Sales', 'scopes': ['read']}")
                .getString("key");
    }

    void eraseARecipient() {
        makeClickedLink("erased");
        finish("/api/v1/erasures", "{'externalId': 'customer-erased', 'expectedLinks': 1}");
    }

    private void makeClickedLink(String code) {
        sample.link("{'url': 'example.com/%1$s', 'code': '%1$s', 'externalId': 'customer-%1$s'}".formatted(code));
        waymark.visitor().get("/" + code);
        awaitValue(() -> Sample.editor(waymark), "/api/v1/stats/links/localhost/" + code, "totalClicks", "1");
    }

    private void finish(String jobs, String request) {
        String id = send(sample.operator(), "POST", jobs, request).getString("id");
        awaitValue(sample::operator, jobs + "/" + id, "state", "done");
    }
}
