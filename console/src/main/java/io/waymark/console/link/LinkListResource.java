package io.waymark.console.link;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.waymark.console.api.Api;
import io.waymark.console.api.ApiProblem;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jboss.logging.Logger;

/** The page where links are made and found. */
@Path("/links")
public class LinkListResource {
    private static final Logger LOG = Logger.getLogger(LinkListResource.class);
    private static final int PAGE = 25;
    private static final Duration COUNTS_DEADLINE = Duration.ofSeconds(3);

    private final Api api;
    private final Screen screen;

    LinkListResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response list() {
        Map<String, Object> filters = screen.query().filled("q", "tag", "status", "domain", "campaign", "cursor");
        JsonNode page = api.at("links").query(filters).query("limit", PAGE).get();
        return screen.page("link/list")
                .with("counted", addClicks(page.path("links")))
                .with("page", page)
                .with("statuses", List.of("active", "disabled", "expired", "deleted"))
                .with("filtered", !filters.isEmpty())
                .with("domains", api.at("domains").get())
                .show();
    }

    @POST
    public Response create(Form form) {
        Map<String, Object> link = form.filled("code", "domain", "title");
        link.put("url", UtmTags.add(form.required("url"), form));
        link.put("tags", form.items("tags"));
        link.put("forwardQuery", form.has("forwardQuery"));
        if (form.has("expiresAt")) {
            link.put("expiresAt", form.time("expiresAt", screen.wording().zone()));
        }
        return Response.fromResponse(screen.part("link/made")
                        .with("link", api.at("links").post(link))
                        .show())
                .header("HX-Trigger", "linksChanged")
                .build();
    }

    /** One call for the whole page. The list must still show while analytics is down. */
    private boolean addClicks(JsonNode links) {
        if (links.isEmpty()) {
            return true;
        }
        List<Map<String, JsonNode>> keys = links.valueStream()
                .map(link -> Map.of("domain", link.path("domain"), "code", link.path("code")))
                .toList();
        try {
            JsonNode totals = api.at("stats", "totals")
                    .within(COUNTS_DEADLINE)
                    .post(Map.of("links", keys))
                    .path("totals");
            for (int i = 0; i < links.size(); i++) {
                ((ObjectNode) links.get(i))
                        .put("clicks", totals.path(i).path("clicks").asLong());
            }
            return true;
        } catch (ApiProblem unavailable) {
            LOG.warnf("A list is shown without its click counts: %s", unavailable.detail());
            return false;
        }
    }
}
