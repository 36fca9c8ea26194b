package io.waymark.contract.domain;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A workspace's short domains. */
@Path("/api/v1/domains")
@Consumes(MediaType.APPLICATION_JSON)
public interface DomainsApi {
    @GET
    DomainList list(@QueryParam("all") boolean all);

    @POST
    DomainView add(NewDomain domain);

    @PATCH
    @Path("{name}")
    DomainView edit(@PathParam("name") String name, DomainChange change);

    /** Null if the check released the domain. */
    @POST
    @Path("{name}/verify")
    @Nullable
    DomainView verify(@PathParam("name") String name);

    /** Null if the domain is gone at once. */
    @DELETE
    @Path("{name}")
    @Nullable
    DomainView giveUp(@PathParam("name") String name);

    @POST
    @Path("{name}/keep")
    DomainView keep(@PathParam("name") String name);

    record DnsRecord(String type, String name, String value) {}

    /** A domain as the API shows it. */
    @Schema(name = "Domain")
    record DomainView(
            @Schema(examples = "go.example.com") String name,
            String unicodeName,

            @Schema(
                    type = SchemaType.STRING,
                    enumeration = {"pending", "verified", "lapsed", "releasing"})
            String status,

            boolean shared,
            @Nullable String workspace,

            @Schema(description = "The other workspaces that may make links on it. Shown to its own, and to operators.")
            List<String> openTo,

            @Schema(description = "The record that proves ownership. It must stay in place.") @Nullable
            DnsRecord challenge,

            @Schema(description = "The record that brings visitors here. At an apex, use ALIAS, or A and AAAA records.")
            DnsRecord target,

            @Schema(description = "What the last look at DNS expected and found.") @Nullable
            String finding,

            @Nullable Instant checkedAt,
            @Nullable String homeUrl,
            @Nullable String notFoundUrl,
            @Nullable String tlsSecret,
            @Nullable String appleAppSiteAssociation,
            @Nullable String assetLinks,
            @Nullable String robotsTxt,
            Instant createdAt) {}

    record NewDomain(
            @Schema(required = true, examples = "go.example.com") @Nullable
            String name,

            @Schema(description = "Lets every workspace use it. For operators.") @Nullable
            Boolean shared,

            @Schema(description = "The workspace that gets it, if not the caller's. For operators.") @Nullable
            String workspace) {}

    record DomainList(
            String defaultDomain,
            @Nullable String defaultHomeUrl,
            @Nullable String defaultNotFoundUrl,
            @Nullable String defaultAppleAppSiteAssociation,
            @Nullable String defaultAssetLinks,
            @Nullable String defaultRobotsTxt,
            List<DomainView> domains) {}

    @Schema(description = "A field that is left out stays as it is; null clears it.")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    @RecordBuilder
    record DomainChange(
            @Schema(description = "Where the bare domain leads.", examples = "https://example.com/") @Nullable
            String homeUrl,

            @Schema(description = "Where an unknown code leads.") @Nullable
            String notFoundUrl,

            @Schema(description = "The Kubernetes Secret with a supplied certificate. For operators.") @Nullable
            String tlsSecret,

            @Schema(description = "Moves the domain to this workspace. Its links stay where they are. For operators.")
            @Nullable
            String workspace,

            @Schema(description = "Up to 100 other workspaces that may make links on it. For operators.") @Nullable
            List<String> openTo,

            @Schema(description = "The JSON that /.well-known/apple-app-site-association gives, as text.") @Nullable
            String appleAppSiteAssociation,

            @Schema(description = "The JSON that /.well-known/assetlinks.json gives, as text.") @Nullable
            String assetLinks,

            @Schema(description = "What /robots.txt gives, in place of the installation's.") @Nullable
            String robotsTxt) {}
}
