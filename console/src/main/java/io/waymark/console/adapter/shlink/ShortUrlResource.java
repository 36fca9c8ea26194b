package io.waymark.console.adapter.shlink;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import io.waymark.console.adapter.KeyedApi;
import io.waymark.console.adapter.KeyedCall;
import io.waymark.console.form.Form;
import io.waymark.console.form.FormReader;
import io.waymark.console.link.LinkSearch.Counted;
import io.waymark.contract.http.MergePatch;
import io.waymark.contract.link.LinkPatch;
import io.waymark.contract.link.LinkPatchBuilder;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.link.NewLink;
import io.waymark.contract.link.NewLinkBuilder;
import io.waymark.contract.shlink.ShlinkApi;
import io.waymark.contract.shlink.ShlinkRule;
import io.waymark.contract.stats.StatsApi;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.routing.RoutingRule;
import io.waymark.core.url.Destination;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;

/** Shlink's short URLs and their rules. A code may hold slashes, which its clients don't escape. */
@Path("/rest/v3/short-urls")
public class ShortUrlResource {
    private static final String CODE = "{code: .+?}";

    record Fields(
            @Nullable String longUrl,
            @Nullable String validSince,
            @Nullable String validUntil,
            @Nullable Long maxVisits,
            @Nullable List<String> tags,
            @Nullable String title,
            boolean crawlable,
            @Nullable Boolean forwardQuery,
            @Nullable String customSlug,
            @Nullable String pathPrefix,
            boolean findIfExists,
            @Nullable String domain) {
        Fields checked() {
            if (crawlable) {
                throw new InvalidInputException(
                        "crawlable", "Waymark has one robots.txt for a domain. Set it on the domain.");
            }
            return this;
        }
    }

    private final KeyedApi api;
    private final KeyedCall call;
    private final ShortUrls shortUrls;
    private final VisitPages visits;

    ShortUrlResource(KeyedApi api, KeyedCall call, ShortUrls shortUrls, VisitPages visits) {
        this.api = api;
        this.call = call;
        this.shortUrls = shortUrls;
        this.visits = visits;
    }

    @GET
    public Response list() {
        return ShlinkBodies.of(new ShlinkApi.ShortUrls(shortUrls.list(call.query())));
    }

    @POST
    public Response create(InputStream body) throws IOException {
        Fields given = ShlinkBodies.read(body, Fields.class).checked();
        if (given.customSlug() == null && !Strings.isNullOrEmpty(given.pathPrefix())) {
            throw new InvalidInputException("pathPrefix", "A prefix can go only before a customSlug.");
        }
        boolean forwards = requireNonNullElse(given.forwardQuery(), true);
        NewLink wanted = NewLinkBuilder.builder()
                .url(given.longUrl())
                .code(given.customSlug() == null ? null : Strings.nullToEmpty(given.pathPrefix()) + given.customSlug())
                .domain(shortUrls.domain(given.domain()))
                .title(given.title())
                .tags(given.tags())
                .startsAt(given.validSince())
                .expiresAt(given.validUntil())
                .maxClicks(given.maxVisits())
                .forwardQuery(forwards)
                .onQueryClash(forwards ? "visitor" : null)
                .build();
        Optional<LinkView> found = given.findIfExists() ? existing(wanted) : Optional.empty();
        return ShlinkBodies.of(shortUrls.show(found.map(shortUrls::counted).orElseGet(() -> made(wanted))));
    }

    @GET
    @Path("shorten")
    public Response shorten() {
        Form query = call.query();
        call.useKey(query.text("apiKey"));
        Counted link = made(NewLinkBuilder.builder()
                .url(query.text("longUrl"))
                .domain(shortUrls.domain(query.optional("domain")))
                .forwardQuery(true)
                .onQueryClash("visitor")
                .build());
        return query.text("format").equals("txt")
                ? Response.ok(link.link().shortUrl(), MediaType.TEXT_PLAIN).build()
                : ShlinkBodies.of(shortUrls.show(link));
    }

    private Counted made(NewLink wanted) {
        LinkView link = api.of(LinksApi.class).create(wanted);
        return new Counted(link, new StatsApi.LinkTotal(link.domain(), link.code(), 0, 0, 0, null, null));
    }

    private Optional<LinkView> existing(NewLink wanted) {
        String url = Destination.parse(Input.required("url", wanted.url()), Set.of(), host -> false)
                .href();
        List<String> tags = requireNonNullElse(wanted.tags(), List.of());
        return api.search(url, tags, wanted.domain()).slice(true, 0, 1_000).stream()
                .filter(link -> url.equals(link.url())
                        && link.status().equals("active")
                        && !link.hasPassword()
                        && (wanted.code() == null || wanted.code().equals(link.code()))
                        && Objects.equals(wanted.maxClicks(), link.maxClicks())
                        && isSameTime("startsAt", wanted.startsAt(), link.startsAt())
                        && (wanted.expiresAt() == null
                                || isSameTime("expiresAt", wanted.expiresAt(), link.expiresAt())))
                .findFirst();
    }

    private static boolean isSameTime(String field, @Nullable String sent, @Nullable Instant stored) {
        Instant time = Input.field(field, sent).time();
        return (time == null || stored == null)
                ? (time == null && stored == null)
                : time.getEpochSecond() == stored.getEpochSecond();
    }

    @GET
    @Path(CODE)
    public Response get(String code) {
        return ShlinkBodies.of(shortUrls.show(shortUrls.counted(shortUrls.require(code))));
    }

    @PATCH
    @Path(CODE)
    public Response edit(String code, InputStream body) throws IOException {
        String json = FormReader.text(body);
        Fields given = ShlinkBodies.read(json, Fields.class).checked();
        JsonNode sent = ShlinkBodies.read(json, JsonNode.class);
        Counted before = shortUrls.counted(shortUrls.require(code));
        LinkView link = before.link();
        // Clients send every field back, and an expiry that has passed can't be set again.
        LinkPatch changes = LinkPatchBuilder.builder()
                .url(Objects.equals(given.longUrl(), link.url()) ? null : given.longUrl())
                .title(given.title())
                .tags(given.tags())
                .startsAt(given.validSince())
                .expiresAt(isSameTime("expiresAt", given.validUntil(), link.expiresAt()) ? null : given.validUntil())
                .maxClicks(given.maxVisits())
                .forwardQuery(given.forwardQuery())
                .build();
        Set<String> cleared = Map.of(
                        "title", "title", "validSince", "startsAt", "validUntil", "expiresAt", "maxVisits", "maxClicks")
                .entrySet()
                .stream()
                .filter(names -> sent.path(names.getKey()).isNull())
                .map(Map.Entry::getValue)
                .collect(Collectors.toSet());
        return ShlinkBodies.of(shortUrls.show(new Counted(change(link, changes, cleared), before.total())));
    }

    @DELETE
    @Path(CODE)
    public void delete(String code) {
        LinkView link = shortUrls.require(code);
        api.of(LinksApi.class).delete(link.domain(), link.code());
    }

    @GET
    @Path(CODE + "/redirect-rules")
    public Response rules(String code) {
        return rulesOf(shortUrls.require(code));
    }

    @POST
    @Path(CODE + "/redirect-rules")
    public Response setRules(String code, InputStream body) throws IOException {
        List<ShlinkRule> given = requireNonNullElse(
                ShlinkBodies.read(body, ShlinkApi.Rules.class).redirectRules(), List.of());
        List<RoutingRule> rules = given.stream()
                .map(rule -> Input.required("redirectRules", rule).toOurs())
                .toList();
        return rulesOf(change(
                shortUrls.require(code), LinkPatchBuilder.builder().rules(rules).build(), Set.of()));
    }

    @GET
    @Path(CODE + "/visits")
    public Response visits(String code) {
        LinkView link = shortUrls.require(code);
        return visits.page(Map.of("domain", link.domain(), "code", link.code()), click -> true);
    }

    @DELETE
    @Path(CODE + "/visits")
    public Response deleteVisits(String code) {
        throw VisitPages.deletionRefused();
    }

    private LinkView change(LinkView link, LinkPatch changes, Set<String> cleared) {
        return api.of(LinksApi.class).edit(link.domain(), link.code(), null, new MergePatch<>(changes, cleared));
    }

    private static Response rulesOf(LinkView link) {
        return ShlinkBodies.of(new ShlinkApi.Rules(
                Strings.nullToEmpty(link.url()), ShlinkRule.of(requireNonNullElse(link.rules(), List.of()))));
    }

    @ServerExceptionMapper
    public Response explain(Exception failure, UriInfo asked) {
        return ShlinkErrors.of(failure, asked);
    }
}
