package io.waymark.console.link;

import com.google.common.collect.Lists;
import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.contract.domain.DomainsApi;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.link.LinksApi.LinkList;
import io.waymark.contract.link.NewLink;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.stats.StatsApi;
import io.waymark.contract.stats.StatsApi.LinkTotal;
import io.waymark.contract.stats.StatsApi.TotalsRequest;
import io.waymark.core.link.LinkName;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jboss.logging.Logger;

/** The page where links are made and found. */
@Path("/links")
public class LinkListResource {
    private static final Logger LOG = Logger.getLogger(LinkListResource.class);
    private static final int PAGE = 25;

    private final Api api;
    private final Screen screen;

    LinkListResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response list() {
        Map<String, String> filters = screen.query().filled("q", "tag", "status", "domain", "campaign", "cursor");
        Map<String, String> query = new HashMap<>(filters);
        query.put("limit", String.valueOf(PAGE));
        LinkList page = api.of(LinksApi.class).list(query);
        return screen.page("link/list")
                .with("clicks", clicksOf(page.links()))
                .with("page", page)
                .with("statuses", List.of("active", "disabled", "expired", "deleted"))
                .with("filtered", !filters.isEmpty())
                .with("domains", api.of(DomainsApi.class).list(false))
                .show();
    }

    @POST
    public Response create(Form form) {
        NewLink link = new LinkForm(form, screen.wording().zone()).newLink();
        return Response.fromResponse(screen.part("link/made")
                        .with("link", api.of(LinksApi.class).create(link))
                        .show())
                .header("HX-Trigger", "linksChanged")
                .build();
    }

    /** One call for the whole page. The list must still show while analytics is down, and there are then no counts. */
    private List<Long> clicksOf(List<LinkView> links) {
        if (links.isEmpty()) {
            return List.of();
        }
        try {
            return api
                    .of(StatsApi.class)
                    .totals(new TotalsRequest(Lists.transform(links, link -> new LinkName(link.domain(), link.code()))))
                    .totals()
                    .stream()
                    .map(LinkTotal::clicks)
                    .toList();
        } catch (ProblemException unavailable) {
            LOG.warnf(
                    "A list is shown without its click counts: %s",
                    unavailable.problem().detail());
            return List.of();
        }
    }
}
