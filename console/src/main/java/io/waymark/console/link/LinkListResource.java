package io.waymark.console.link;

import com.google.common.collect.Lists;
import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.form.ShortUrl;
import io.waymark.console.link.LinkSearch.Counted;
import io.waymark.console.page.Screen;
import io.waymark.contract.domain.DomainsApi;
import io.waymark.contract.link.LinkJobsApi;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.LinkViewBuilder;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.link.NewLink;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.stats.StatsApi;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The page where links are made and found. */
@Path("/links")
public class LinkListResource {
    private static final Logger LOG = Logger.getLogger(LinkListResource.class);
    private static final int PAGE = 25;

    /** {@code clicks} is empty while they can't be read. {@code partial}: only the most clicked are listed. */
    public record Listed(
            List<LinkView> links,
            List<Long> clicks,
            @Nullable String nextCursor,
            boolean partial) {}

    private final Api api;
    private final Screen screen;

    LinkListResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response list() {
        Form query = screen.query();
        LinkSearch search = new LinkSearch(
                api.of(LinksApi.class),
                api.of(StatsApi.class),
                api.of(LinkJobsApi.class),
                ListFilter.of(query, api.of(LinkJobsApi.class)));
        LinkView original = query.has("copy") ? original(ShortUrl.read(query, "copy")) : null;
        return screen.page("link/list")
                .with("page", query.text("sort").equals("clicks") ? byClicks(search, query) : byDate(search, query))
                .with("statuses", List.of("active", "disabled", "expired", "deleted"))
                .with("filtered", !ListFilter.filled(query).isEmpty())
                .with("domains", api.of(DomainsApi.class).list(false))
                .with("original", original)
                .with("tags", original == null ? "" : LinkForm.tagsAsShown(original))
                .with(
                        "rules",
                        original == null
                                ? List.of()
                                : RoutingForm.shown(original, screen.wording().zone()))
                .show();
    }

    @POST
    public Response create(Form form) {
        NewLink link = new LinkForm(form, screen.wording().zone()).newLink();
        return screen.part("link/made")
                .with("link", api.of(LinksApi.class).create(link))
                .showAndRaise("linksChanged");
    }

    /** A password can't be read, so a copy starts with none. */
    private LinkView original(ShortUrl name) {
        return LinkViewBuilder.builder(api.of(LinksApi.class).get(name.domain(), name.code()))
                .hasPassword(false)
                .build();
    }

    /** The list must still show while analytics is down, and there are then no counts. */
    private static Listed byDate(LinkSearch search, Form query) {
        LinksApi.LinkList page = search.page(query.text("sort").equals("oldest"), PAGE, query.optional("cursor"));
        List<Long> clicks = List.of();
        try {
            clicks = Lists.transform(search.counted(page.links()), Counted::clicks);
        } catch (ProblemException unavailable) {
            LOG.warnf(
                    "A list is shown without its click counts: %s",
                    unavailable.problem().detail());
        }
        return new Listed(page.links(), clicks, page.nextCursor(), false);
    }

    /** The cursor counts links. */
    private static Listed byClicks(LinkSearch search, Form query) {
        Optional<List<LinkView>> all = search.all();
        if (all.isEmpty() && !query.filled("q", "tag", "status").isEmpty()) {
            throw new InvalidInputException(
                    "sort",
                    "More than 5,000 links match. To sort them by clicks, narrow the filter, or keep only a domain or a campaign.");
        }
        List<Counted> sorted = search.counted(all.orElseGet(() -> mostClicked(search, query))).stream()
                .sorted(Comparator.comparingLong(Counted::clicks).reversed())
                .toList();
        long skipped = Input.parameter("cursor", query.text("cursor")).number(0, LinkSearch.MOST_SORTED, 0);
        List<Counted> page = sorted.stream().skip(skipped).limit(PAGE).toList();
        return new Listed(
                Lists.transform(page, Counted::link),
                Lists.transform(page, Counted::clicks),
                skipped + PAGE < sorted.size() ? String.valueOf(skipped + PAGE) : null,
                all.isEmpty());
    }

    private static List<LinkView> mostClicked(LinkSearch search, Form query) {
        Map<String, String> asked = query.filled("domain", "campaign");
        asked.putAll(LinkSearch.ALL_TIME);
        asked.put("limit", "100");
        return search.stats().top(asked).links().stream()
                .map(top -> search.links().get(top.domain(), top.code()))
                .filter(link -> !link.status().equals("deleted"))
                .toList();
    }
}
