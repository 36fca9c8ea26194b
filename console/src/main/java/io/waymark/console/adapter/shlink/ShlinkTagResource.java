package io.waymark.console.adapter.shlink;

import com.google.common.collect.Lists;
import com.google.common.util.concurrent.Uninterruptibles;
import io.waymark.console.adapter.KeyedApi;
import io.waymark.console.adapter.KeyedCall;
import io.waymark.console.link.LinkSearch;
import io.waymark.contract.link.LinkJobsApi;
import io.waymark.contract.link.LinkJobsApi.LinkJob;
import io.waymark.contract.link.LinkJobsApi.TagCount;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.problem.ProblemType;
import io.waymark.contract.shlink.ShlinkApi;
import io.waymark.contract.stats.Stats;
import io.waymark.contract.stats.StatsApi;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.BadParameterException;
import io.waymark.core.input.Input;
import io.waymark.core.link.LinkName;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;

/** Shlink's tags. */
@Path("/rest/v3/tags")
public class ShlinkTagResource {
    private static final int JOB_POLLS = 100;

    record Rename(@Nullable String oldName, @Nullable String newName) {}

    record TagInfo(String tag, long shortUrlsCount, ShlinkApi.VisitsSummary visitsSummary) {}

    private final KeyedApi api;
    private final KeyedCall call;
    private final ShortUrls shortUrls;
    private final VisitPages visits;

    ShlinkTagResource(KeyedApi api, KeyedCall call, ShortUrls shortUrls, VisitPages visits) {
        this.api = api;
        this.call = call;
        this.shortUrls = shortUrls;
        this.visits = visits;
    }

    @GET
    public Response list() {
        Paging paging = Paging.of(call.query(), -1);
        List<TagCount> tags = matching();
        return ShlinkBodies.of(
                Map.of("tags", paging.around(Lists.transform(paging.cut(tags), TagCount::tag), tags.size())));
    }

    @GET
    @Path("stats")
    public Response stats() {
        Paging paging = Paging.of(call.query(), -1);
        String order = call.query().text("orderBy");
        List<TagCount> tags = matching();
        if (!order.matches("(visits|nonBotVisits)-.*")) {
            return ShlinkBodies.of(Map.of(
                    "tags",
                    paging.around(
                            paging.cut(tags).stream().map(this::withVisits).toList(), tags.size())));
        }
        Comparator<TagInfo> ascending = Comparator.comparingLong(tag -> order.startsWith("visits")
                ? tag.visitsSummary().total()
                : tag.visitsSummary().nonBots());
        List<TagInfo> sorted = tags.stream()
                .map(this::withVisits)
                .sorted(order.endsWith("DESC") ? ascending.reversed() : ascending)
                .toList();
        return ShlinkBodies.of(Map.of("tags", paging.around(paging.cut(sorted), tags.size())));
    }

    private List<TagCount> matching() {
        String order = call.query().text("orderBy");
        String part = ShortCode.fold(call.query().text("searchTerm"));
        Comparator<TagCount> ascending = order.startsWith("shortUrlsCount")
                ? Comparator.comparingLong(TagCount::links)
                : Comparator.comparing(TagCount::tag);
        return jobs().tags().tags().stream()
                .filter(tag -> ShortCode.fold(tag.tag()).contains(part))
                .sorted(order.endsWith("DESC") ? ascending.reversed() : ascending)
                .toList();
    }

    private TagInfo withVisits(TagCount tag) {
        Stats clicks =
                api.of(StatsApi.class).tag(tag.tag(), LinkSearch.ALL_TIME).stats();
        return new TagInfo(tag.tag(), tag.links(), ShlinkApi.VisitsSummary.of(clicks.clicks(), clicks.automated()));
    }

    @PUT
    public void rename(InputStream body) throws IOException {
        Rename names = ShlinkBodies.read(body, Rename.class);
        String from = Input.field("oldName", names.oldName()).key();
        String to = Input.field("newName", names.newName()).key();
        requireTag(from);
        if (!ShortCode.fold(from).equals(ShortCode.fold(to)) && exists(to)) {
            throw ShlinkErrors.refusal(409, "tag-conflict", "Tag conflict", "The tag " + Input.quote(to) + " exists.");
        }
        waitFor(jobs().renameTag(from, new LinkJobsApi.TagRename(to)));
    }

    @DELETE
    public void delete() {
        for (String tag : call.query().all("tags[]")) {
            if (exists(tag)) {
                waitFor(jobs().start(new LinkJobsApi.NewLinkJob(
                        LinkJobsApi.LinkFilter.tagged(tag), "edit", null, null, List.of(tag))));
            }
        }
    }

    @GET
    @Path("{tag: .+}/visits")
    public Response visits(String tag) {
        requireTag(tag);
        Set<LinkName> tagged = api
                .search("", List.of(tag), null)
                .all()
                .orElseThrow(
                        () -> new BadParameterException("tag", "Visits are listed for a tag of up to 5,000 links."))
                .stream()
                .map(LinkView::name)
                .collect(Collectors.toSet());
        return visits.page(
                call.query().has("domain")
                        ? Map.of("domain", shortUrls.domain(call.query().text("domain")))
                        : Map.of(),
                click -> tagged.contains(new LinkName(click.domain(), click.code())));
    }

    private void requireTag(String tag) {
        ProblemType.NOT_FOUND.throwIf(!exists(tag), "No link has this tag.");
    }

    private boolean exists(String tag) {
        return jobs().count(LinkJobsApi.LinkFilter.tagged(tag)).links() > 0;
    }

    /** Shlink answers once it is done. */
    private void waitFor(LinkJob started) {
        LinkJob job = started;
        for (int i = 0; i < JOB_POLLS && job.state().equals("running"); i++) {
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(200));
            job = jobs().get(started.id().toString());
        }
        ProblemType.UNAVAILABLE.throwIf(job.state().equals("running"), "The change has begun, and is still going on.");
        ProblemType.CONFLICT.throwIf(
                job.state().equals("failed") || job.refused() > 0,
                "Some links did not take the change. " + job.detail());
    }

    private LinkJobsApi jobs() {
        return api.of(LinkJobsApi.class);
    }

    @ServerExceptionMapper
    public Response explain(Exception failure, UriInfo asked) {
        return ShlinkErrors.of(failure, asked);
    }
}
