package io.waymark.console.adapter.shlink;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import io.waymark.console.adapter.KeyedApi;
import io.waymark.console.adapter.KeyedCall;
import io.waymark.console.api.Api;
import io.waymark.console.link.LinkSearch;
import io.waymark.contract.access.AccessApi;
import io.waymark.contract.domain.DomainsApi;
import io.waymark.contract.domain.DomainsApiDomainChangeBuilder;
import io.waymark.contract.installation.InstallationApi;
import io.waymark.contract.problem.ProblemType;
import io.waymark.contract.shlink.ShlinkApi;
import io.waymark.contract.shlink.ShlinkApi.Redirects;
import io.waymark.contract.stats.Stats;
import io.waymark.contract.stats.StatsApi;
import io.waymark.core.input.Input;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;

/** The rest of Shlink's API: health, domains, and the visits of all links. */
@Path("/rest")
public class ShlinkServerResource {
    /** Clients turn features on by this. 5.1 has a browser condition that we lack. */
    private static final String VERSION = "5.0.0";

    private final KeyedApi api;
    private final KeyedCall call;
    private final Api open;
    private final ShortUrls shortUrls;
    private final VisitPages visits;

    ShlinkServerResource(KeyedApi api, KeyedCall call, Api open, ShortUrls shortUrls, VisitPages visits) {
        this.api = api;
        this.call = call;
        this.open = open;
        this.shortUrls = shortUrls;
        this.visits = visits;
    }

    @GET
    @Path("{version: (?:v3/)?}health")
    public Response health() {
        open.anonymous(InstallationApi.class).publicPolicy();
        return ShlinkBodies.of(Map.of("status", "pass", "version", VERSION));
    }

    @GET
    @Path("v3/mercure-info")
    public Response liveUpdates() {
        throw ShlinkErrors.refusal(
                501,
                "mercure-not-configured",
                "Mercure integration not configured",
                "Waymark has webhooks in its place.");
    }

    @GET
    @Path("v3/visits")
    public Response overview() {
        Stats all = api.of(StatsApi.class).workspace(LinkSearch.ALL_TIME);
        return ShlinkBodies.of(Map.of(
                "visits",
                Map.of(
                        "nonOrphanVisits",
                        ShlinkApi.VisitsSummary.of(all.clicks(), all.automated()),
                        "orphanVisits",
                        ShlinkApi.VisitsSummary.of(0, 0))));
    }

    @GET
    @Path("v3/visits/non-orphan")
    public Response allVisits() {
        return visits.page(
                call.query().has("domain")
                        ? Map.of("domain", shortUrls.domain(call.query().text("domain")))
                        : Map.of(),
                click -> true);
    }

    /** Waymark keeps no single visit that reached no link. */
    @GET
    @Path("v3/visits/orphan")
    public Response orphanVisits() {
        api.of(AccessApi.class).me();
        return ShlinkBodies.of(new ShlinkApi.Visits(Paging.of(call.query(), -1).around(List.of(), 0)));
    }

    @DELETE
    @Path("v3/visits/orphan")
    public Response deleteOrphanVisits() {
        throw VisitPages.deletionRefused();
    }

    @GET
    @Path("v3/domains/{domain}/visits")
    public Response visitsOn(String domain) {
        return visits.page(Map.of("domain", require(domain).domain()), click -> true);
    }

    @GET
    @Path("v3/domains")
    public Response domains() {
        return ShlinkBodies.of(
                new ShlinkApi.Domains(new ShlinkApi.DomainList(usable(), new Redirects(null, null, null))));
    }

    /** No key may change a domain, so the API refuses this unless the credential is a person's token. */
    @PATCH
    @Path("v3/domains/redirects")
    public Response setRedirects(InputStream body) throws IOException {
        JsonNode sent = ShlinkBodies.read(body, JsonNode.class);
        ShlinkApi.Domain domain =
                require(Input.field("domain", sent.path("domain").textValue()).key());
        Redirects before = domain.redirects();
        String regular = value(sent, "regular404Redirect", before.regular404Redirect());
        String invalid = value(sent, "invalidShortUrlRedirect", before.invalidShortUrlRedirect());
        // Waymark has one page for both, so the one that changed counts.
        String notFound = Objects.equals(invalid, before.invalidShortUrlRedirect()) ? regular : invalid;
        String home = value(sent, "baseUrlRedirect", before.baseUrlRedirect());
        api.of(DomainsApi.class)
                .edit(
                        domain.domain(),
                        DomainsApiDomainChangeBuilder.builder()
                                .homeUrl(Strings.nullToEmpty(home))
                                .notFoundUrl(Strings.nullToEmpty(notFound))
                                .build());
        return ShlinkBodies.of(require(domain.domain()).redirects());
    }

    private static @Nullable String value(JsonNode sent, String field, @Nullable String otherwise) {
        return sent.has(field) ? Strings.emptyToNull(sent.path(field).asText("")) : otherwise;
    }

    private ShlinkApi.Domain require(String given) {
        String name = shortUrls.domain(given);
        return usable().stream()
                .filter(domain -> domain.domain().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> ProblemType.NOT_FOUND
                        .with("This workspace has no such domain.")
                        .exception());
    }

    private List<ShlinkApi.Domain> usable() {
        DomainsApi.DomainList ours = api.of(DomainsApi.class).list(false);
        return Stream.concat(
                        Stream.of(domain(ours.defaultDomain(), ours.defaultHomeUrl(), ours.defaultNotFoundUrl())),
                        ours.domains().stream()
                                .filter(each -> each.status().equals("verified"))
                                .map(each -> domain(each.name(), each.homeUrl(), each.notFoundUrl())))
                .toList();
    }

    private ShlinkApi.Domain domain(String name, @Nullable String home, @Nullable String notFound) {
        return new ShlinkApi.Domain(name, name.equals(call.defaultDomain()), new Redirects(home, notFound, notFound));
    }

    @GET
    @Path("{other: .*}")
    public Response unknown() {
        throw ShlinkErrors.refusal(
                404,
                "not-found",
                "Not found",
                "Waymark has Shlink's API in version 3 only, and this is not one of its paths.");
    }

    @ServerExceptionMapper
    public Response explain(Exception failure, UriInfo asked) {
        return ShlinkErrors.of(failure, asked);
    }
}
