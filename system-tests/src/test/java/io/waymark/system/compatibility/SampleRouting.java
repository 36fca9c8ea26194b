package io.waymark.system.compatibility;

import static io.waymark.system.compatibility.Sample.awaitValue;
import static io.waymark.system.compatibility.Sample.send;
import static org.awaitility.Awaitility.await;

import io.restassured.specification.RequestSpecification;
import io.waymark.stack.installation.Database;
import io.waymark.stack.webhook.Receiver;
import io.waymark.testkit.Waymark;

/** The part of the {@link Sample} with links that decide, and with the ways in which clicks and results leave. */
record SampleRouting(Waymark waymark, Sample sample) {
    private static final String WEBHOOKS = "/api/v1/webhooks";

    /** The webhook ends up disabled, since its receiver is gone when the dump is loaded. */
    void makeLinksUnderAWebhook() {
        try (Receiver receiver = new Receiver(message -> 204)) {
            String webhook = WEBHOOKS + "/"
                    + send(
                                    editor(),
                                    "POST",
                                    WEBHOOKS,
                                    "{'url': '" + receiver.url() + "', 'events': ['link.created', 'clicks']}")
                            .getString("id");
            makeLinks();
            awaitValue(this::editor, webhook + "/deliveries", "deliveries[0].delivered", "true");
            send(editor(), "PATCH", webhook, "{'enabled': false}");
        }
    }

    private void makeLinks() {
        sample.link("{'url': 'example.com/secret', 'code': 'guarded', 'password': 'open sesame'}");
        sample.link("{'url': 'example.com/soon', 'code': 'soon', 'startsAt': '" + Sample.FAR_OFF + "'}");
        sample.link("{'url': 'example.com/once', 'code': 'once', 'maxClicks': 1}");
        sample.link("{'url': 'example.com/docs', 'code': 'help/docs', 'forwardPath': true}");
        sample.link("{'url': 'example.com/shop', 'code': 'shop', 'trackConversions': true, 'tags': ['sale']}");
        sample.link("""
                {'url': 'example.com/other', 'code': 'ruled',
                 'rules': [{'name': 'english', 'when': {'language': ['en']}, 'url': 'example.com/english'}]}""");
        String job = send(
                        editor(),
                        "POST",
                        "/api/v1/link-jobs",
                        "{'filter': {'tags': ['sale']}, 'action': 'edit', 'set': {'title': 'Sale'}}")
                .getString("id");
        awaitValue(this::editor, "/api/v1/link-jobs/" + job, "state", "done");
    }

    void click() {
        waymark.visitor().post("/once").then().statusCode(303);
        waymark.visitor().get("/ruled");
        waymark.visitor().get("/mistyped");
        String token = waymark.visitor().get("/shop").header("Location").replaceFirst(".*wm_click=", "");
        send(
                editor(),
                "POST",
                "/api/v1/conversions",
                "{'click': '" + token + "', 'name': 'purchase', 'amount': 19.9, 'currency': 'EUR'}");
        send(
                editor(),
                "POST",
                "/api/v1/stats/imported-visits",
                "{'visits': [{'id': '1', 'code': 'ruled', 'at': '2024-03-01T12:00:00Z'}]}");
        awaitValue(
                this::editor,
                "/api/v1/stats/clicks",
                "clicks.findAll { it.code in ['once', 'ruled', 'shop'] }.size()",
                "3");
        await().until(() -> waymark.sql(Database.ANALYTICS).number("SELECT count(*) FROM not_found") > 0);
    }

    /** Gives the secret of the shared page. */
    String share() {
        return send(editor(), "POST", "/api/v1/shares", "{'domain': 'localhost', 'code': 'shop', 'title': 'Sale'}")
                .getString("url")
                .replaceFirst(".*/", "");
    }

    private RequestSpecification editor() {
        return Sample.editor(waymark);
    }
}
