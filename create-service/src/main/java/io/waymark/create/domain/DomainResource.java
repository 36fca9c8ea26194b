package io.waymark.create.domain;

import static java.util.Objects.requireNonNullElse;

import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.domain.DomainsApi.DomainList;
import io.waymark.contract.domain.DomainsApi.DomainView;
import io.waymark.contract.domain.DomainsApi.NewDomain;
import io.waymark.platform.Site;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/domains")
@Tag(name = "Domains")
@Produces(MediaType.APPLICATION_JSON)
@Requires(Permission.ADMINISTER)
public class DomainResource {
    private final ClaimDomain claim;
    private final ManageDomains domains;
    private final DnsRouting dnsRouting;
    private final CurrentCaller caller;
    private final Site site;

    DomainResource(ClaimDomain claim, ManageDomains domains, DnsRouting dnsRouting, CurrentCaller caller, Site site) {
        this.claim = claim;
        this.domains = domains;
        this.dnsRouting = dnsRouting;
        this.caller = caller;
        this.site = site;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @Operation(operationId = "addDomain", summary = "Claim a domain, or add one at once as an operator")
    public DomainView add(@Nullable NewDomain request) {
        NewDomain given = requireNonNullElse(request, new NewDomain(null, null, null));
        return view(claim.add(caller.get(), given.name(), Boolean.TRUE.equals(given.shared()), given.workspace()));
    }

    @GET
    @Requires(Permission.READ)
    @Operation(operationId = "listDomains", summary = "List the workspace's domains and the shared ones")
    public DomainList list(@Parameter(description = "Every workspace's. For operators.") @RestQuery boolean all) {
        Optional<Domain> settings = domains.defaultDomain();
        DomainFiles files = settings.map(Domain::files).orElse(DomainFiles.NONE);
        return new DomainList(
                site.defaultDomain(),
                settings.map(Domain::homeUrl).orElse(null),
                settings.map(Domain::notFoundUrl).orElse(null),
                files.appleAppSiteAssociation(),
                files.assetLinks(),
                files.robotsTxt(),
                domains.list(caller.get(), all).stream().map(this::view).toList());
    }

    @GET
    @Path("{name}")
    @Requires(Permission.READ)
    @Operation(operationId = "getDomain", summary = "Read a domain, with its DNS records and their state")
    public DomainView get(@RestPath String name) {
        return view(domains.get(caller.get(), name));
    }

    @POST
    @Path("{name}/verify")
    @Operation(operationId = "verifyDomain", summary = "Ask DNS now. Answers 204 if that released the domain.")
    public RestResponse<DomainView> verify(@RestPath String name) {
        return answer(RestResponse.Status.OK, domains.verify(caller.get(), name));
    }

    @DELETE
    @Path("{name}")
    @Operation(
            operationId = "giveUpDomain",
            summary = "Give a domain up. Answers 202 while it waits for DNS, else 204.")
    public RestResponse<DomainView> giveUp(@RestPath String name) {
        return answer(RestResponse.Status.ACCEPTED, domains.giveUp(caller.get(), name));
    }

    @POST
    @Path("{name}/keep")
    @Operation(operationId = "keepDomain", summary = "Keep a domain that is being given up")
    public DomainView keep(@RestPath String name) {
        return view(domains.keep(caller.get(), name));
    }

    @POST
    @Path("{name}/release")
    @Requires(Permission.OPERATE)
    @Operation(
            operationId = "confirmDomainRelease",
            summary = "Release a domain that is being given up, whatever DNS says")
    public void confirmRelease(@RestPath String name) {
        domains.confirmRelease(caller.get(), name);
    }

    private RestResponse<DomainView> answer(RestResponse.Status status, Optional<Domain> remaining) {
        return remaining
                .map(domain -> RestResponse.status(status, view(domain)))
                .orElseGet(RestResponse::noContent);
    }

    private DomainView view(Domain domain) {
        return domain.view(dnsRouting.target(), caller.get());
    }
}
