package io.waymark.create.webhook;

import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.StrictJson;
import io.waymark.contract.access.Permission;
import io.waymark.contract.webhook.WebhooksApi.Delivery;
import io.waymark.contract.webhook.WebhooksApi.DeliveryList;
import io.waymark.contract.webhook.WebhooksApi.NewWebhook;
import io.waymark.contract.webhook.WebhooksApi.Replay;
import io.waymark.contract.webhook.WebhooksApi.WebhookChange;
import io.waymark.contract.webhook.WebhooksApi.WebhookList;
import io.waymark.contract.webhook.WebhooksApi.WebhookView;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** No key may manage webhooks: one that leaked could leave a webhook behind that outlasts it. */
@Path("/api/v1/webhooks")
@Tag(name = "Webhooks")
@Requires(Permission.ADMINISTER)
public class WebhookResource {
    private final CurrentCaller current;
    private final Webhooks webhooks;

    WebhookResource(CurrentCaller current, Webhooks webhooks) {
        this.current = current;
        this.webhooks = webhooks;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @Operation(operationId = "createWebhook", summary = "Make a webhook")
    @APIResponse(
            responseCode = "201",
            description = "The webhook, with its secret, which is never shown again.",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = WebhookView.class)))
    public WebhookView create(@Nullable NewWebhook request) {
        return webhooks.make(current.get(), StrictJson.requireBody(request));
    }

    @GET
    @Operation(operationId = "listWebhooks", summary = "List webhooks")
    public WebhookList list() {
        return new WebhookList(webhooks.list(current.get()));
    }

    @GET
    @Path("{id}")
    @Operation(operationId = "getWebhook", summary = "Get a webhook")
    public WebhookView get(@RestPath UUID id) {
        return webhooks.require(current.get(), id).view(null);
    }

    @PATCH
    @Path("{id}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "editWebhook", summary = "Change a webhook's address, or turn it off or on")
    public WebhookView edit(@RestPath UUID id, @Nullable WebhookChange change) {
        return webhooks.edit(current.get(), id, StrictJson.requireBody(change));
    }

    @DELETE
    @Path("{id}")
    @Operation(operationId = "deleteWebhook", summary = "Delete a webhook")
    @APIResponse(responseCode = "204", description = "Deleted.")
    public void delete(@RestPath UUID id) {
        webhooks.delete(current.get(), id);
    }

    @GET
    @Path("{id}/deliveries")
    @Operation(operationId = "listWebhookDeliveries", summary = "List a webhook's last 100 attempts, newest first")
    public DeliveryList deliveries(@RestPath UUID id) {
        return new DeliveryList(webhooks.deliveries(current.get(), id));
    }

    @POST
    @Path("{id}/test")
    @Operation(operationId = "testWebhook", summary = "Send a message of the type test, and wait for the answer")
    public Delivery test(@RestPath UUID id) {
        return webhooks.test(current.get(), id);
    }

    @POST
    @Path("{id}/replay")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "replayWebhook", summary = "Send everything since a time again")
    public WebhookView replay(@RestPath UUID id, @Nullable Replay replay) {
        return webhooks.replay(current.get(), id, StrictJson.requireBody(replay).from());
    }

    @POST
    @Path("{id}/rotate")
    @Operation(
            operationId = "rotateWebhookSecret",
            summary = "Give a webhook a new secret",
            description = "For a day, messages are signed with the old one too.")
    public WebhookView rotate(@RestPath UUID id) {
        return webhooks.rotate(current.get(), id);
    }
}
