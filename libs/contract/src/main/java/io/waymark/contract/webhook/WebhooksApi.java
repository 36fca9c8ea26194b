package io.waymark.contract.webhook;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.waymark.contract.http.Deadline;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A workspace's webhooks. */
@Path("/api/v1/webhooks")
@Consumes(MediaType.APPLICATION_JSON)
public interface WebhooksApi {
    List<String> EVENTS = List.of(
            "link.created", "link.changed", "link.deleted", "link.taken-down", "clicks", "campaign.first-clicks");

    @POST
    WebhookView create(NewWebhook webhook);

    @GET
    WebhookList list();

    @GET
    @Path("{id}")
    WebhookView get(@PathParam("id") String id);

    @PATCH
    @Path("{id}")
    WebhookView edit(@PathParam("id") String id, WebhookChange change);

    @DELETE
    @Path("{id}")
    void delete(@PathParam("id") String id);

    @GET
    @Path("{id}/deliveries")
    DeliveryList deliveries(@PathParam("id") String id);

    @POST
    @Path("{id}/test")
    @Deadline(seconds = 30)
    Delivery test(@PathParam("id") String id);

    @POST
    @Path("{id}/replay")
    WebhookView replay(@PathParam("id") String id, Replay replay);

    @POST
    @Path("{id}/rotate")
    WebhookView rotate(@PathParam("id") String id);

    record NewWebhook(
            @Schema(required = true, examples = "https://example.com/hooks/waymark") @Nullable
            String url,

            @Schema(
                    required = true,
                    description =
                            "Any of link.created, link.changed, link.deleted, link.taken-down, clicks and campaign.first-clicks.",
                    examples = "[\"clicks\"]")
            @Nullable
            List<String> events) {}

    /** What is left out stays. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record WebhookChange(
            @Nullable String url,

            @Schema(description = "One that is enabled again gets what it missed.") @Nullable
            Boolean enabled) {}

    record Replay(
            @Schema(required = true, format = "date-time", examples = "2026-01-01T00:00:00Z") @Nullable
            String from) {}

    record WebhookView(
            UUID id,
            String url,
            List<String> events,
            boolean enabled,

            @Schema(description = "Null while its receiver answers.", nullable = true) @Nullable
            Instant failingSince,

            Instant createdAt,

            @Schema(description = "Only in the answer that makes or rotates it.")
            @JsonInclude(JsonInclude.Include.NON_NULL)
            @Nullable
            String secret) {}

    record WebhookList(List<WebhookView> webhooks) {}

    /** One attempt. */
    @Schema(name = "WebhookDelivery")
    record Delivery(
            @Schema(description = "Its webhook-id.") String messageId,
            String type,
            Instant at,
            boolean delivered,

            @Schema(description = "The receiver's, if it answered.", nullable = true) @Nullable
            Integer status,

            @Schema(
                    enumeration = {"address-refused", "unknown-host", "timeout", "tls", "no-connection"},
                    nullable = true)
            @Nullable
            String failure,

            long millis) {}

    record DeliveryList(List<Delivery> deliveries) {}
}
