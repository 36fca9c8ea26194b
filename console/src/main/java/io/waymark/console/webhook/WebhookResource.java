package io.waymark.console.webhook;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.contract.webhook.WebhooksApi;
import io.waymark.contract.webhook.WebhooksApi.WebhookChange;
import io.waymark.contract.webhook.WebhooksApi.WebhookView;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Instant;

/** The workspace's webhooks, and what their receivers answered. */
@Path("/webhooks")
public class WebhookResource {
    private final Api api;
    private final Screen screen;

    WebhookResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response list() {
        return screen.page("webhook/list")
                .with("webhooks", webhooks().list().webhooks())
                .with("events", WebhooksApi.EVENTS)
                .show();
    }

    @POST
    public Response create(Form form) {
        return secretOf(webhooks().create(new WebhooksApi.NewWebhook(form.optional("url"), form.all("events"))));
    }

    @GET
    @Path("/{id}")
    public Response show(String id) {
        return screen.page("webhook/webhook")
                .with("webhook", webhooks().get(id))
                .with("deliveries", webhooks().deliveries(id).deliveries())
                .show();
    }

    @POST
    @Path("/{id}")
    public Response edit(String id, Form form) {
        webhooks().edit(id, new WebhookChange(form.required("url"), form.has("enabled")));
        return screen.done("Saved.");
    }

    @POST
    @Path("/{id}/test")
    public Response test(String id) {
        WebhooksApi.Delivery attempt = webhooks().test(id);
        String answer = attempt.failure() == null
                ? String.valueOf(attempt.status())
                : screen.wording().word(attempt.failure());
        return attempt.delivered()
                ? screen.done("The test was delivered: %s.", answer)
                : screen.done("The test was not delivered: %s.", answer);
    }

    @POST
    @Path("/{id}/replay")
    public Response replay(String id, Form form) {
        Instant from = form.time("from", screen.wording().zone());
        webhooks().replay(id, new WebhooksApi.Replay(from.toString()));
        return screen.done(
                "What is still kept since %s will be sent again.",
                screen.wording().time(from));
    }

    @POST
    @Path("/{id}/rotate")
    public Response rotate(String id) {
        return secretOf(webhooks().rotate(id));
    }

    @POST
    @Path("/{id}/delete")
    public Response delete(String id) {
        webhooks().delete(id);
        return screen.doneAt("/webhooks", "The webhook is deleted.");
    }

    private Response secretOf(WebhookView webhook) {
        return screen.part("webhook/secret").with("secret", webhook.secret()).showAndRaise("webhooksChanged");
    }

    private WebhooksApi webhooks() {
        return api.of(WebhooksApi.class);
    }
}
