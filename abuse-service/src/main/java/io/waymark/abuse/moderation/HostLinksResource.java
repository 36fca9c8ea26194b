package io.waymark.abuse.moderation;

import io.waymark.abuse.input.Limits;
import io.waymark.abuse.link.Position;
import io.waymark.api.access.Requires;
import io.waymark.contract.abuse.ModerationApi.LinksToHost;
import io.waymark.contract.access.Permission;
import io.waymark.core.input.Input;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/abuse/links")
@Tag(name = "Moderation")
@Requires(Permission.MODERATE)
public class HostLinksResource {
    private final LinkSearch search;

    HostLinksResource(LinkSearch search) {
        this.search = search;
    }

    @GET
    @Operation(operationId = "listLinksToHost", summary = "List every workspace's links to a host and its subdomains")
    public LinksToHost list(
            @Parameter(required = true) @RestQuery @Nullable String host, @RestQuery @Nullable String cursor) {
        return search.leadingTo(
                SweepResource.site(Input.parameter("host", host).requiredText(Limits.LONGEST_TEXT)),
                Position.ofCursor(cursor));
    }
}
