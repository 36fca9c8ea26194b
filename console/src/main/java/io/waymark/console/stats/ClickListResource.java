package io.waymark.console.stats;

import com.google.common.collect.Iterables;
import io.waymark.console.api.Api;
import io.waymark.console.page.Screen;
import io.waymark.contract.access.AccessApi;
import io.waymark.contract.domain.DomainsApi;
import io.waymark.contract.stats.ClicksApi;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Single clicks, and the paths that reached no link. */
@Path("/clicks")
public class ClickListResource {
    private final Api api;
    private final Screen screen;

    ClickListResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    @Path("/list")
    public Response list() {
        Map<String, String> query = filters();
        query.putAll(screen.query().filled("cursor"));
        query.put("limit", "50");
        return screen.page("stats/clicks")
                .with("page", api.of(ClicksApi.class).list(query))
                .with("filters", screen.query().with("cursor", ""))
                .show();
    }

    @GET
    @Path("/list.{format:csv|jsonl}")
    public Response download(String format) {
        Map<String, String> query = filters();
        query.put("format", format);
        return screen.download(api.of(ClicksApi.class).download(query), "clicks." + format);
    }

    /** Only the domains whose paths the viewer may see are offered. */
    @GET
    @Path("/not-found")
    public Response notFound() {
        AccessApi.Me me = api.of(AccessApi.class).me();
        boolean operator = me.permissions().contains("operate");
        DomainsApi.DomainList all = api.of(DomainsApi.class).list(false);
        List<String> domains = Stream.concat(
                        all.domains().stream()
                                .filter(domain -> domain.status().equals("verified")
                                        && (operator || me.workspace().equals(domain.workspace())))
                                .map(domain -> domain.name()),
                        operator ? Stream.of(all.defaultDomain()) : Stream.empty())
                .distinct()
                .toList();
        String domain =
                screen.query().has("domain") ? screen.query().text("domain") : Iterables.getFirst(domains, null);
        return screen.page("stats/notFound")
                .with("domains", domains)
                .with("domain", domain)
                .with(
                        "paths",
                        domain == null
                                ? List.of()
                                : api.of(ClicksApi.class).notFound(domain).paths())
                .show();
    }

    private Map<String, String> filters() {
        Map<String, String> filters = screen.query().filled("domain", "code", "campaign");
        Optional.ofNullable(screen.query().optionalTime("from", screen.wording().zone()))
                .ifPresent(from -> filters.put("from", from));
        return filters;
    }
}
