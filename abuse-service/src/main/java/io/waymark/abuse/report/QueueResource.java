package io.waymark.abuse.report;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.waymark.abuse.database.Paging;
import io.waymark.abuse.link.LinkName;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.link.ModeratedLink;
import io.waymark.abuse.link.StoredLink;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import io.waymark.platform.Site;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;

@Path("/api/v1/abuse/queue")
@Tag(name = "Moderation")
@Requires(Permission.MODERATE)
public class QueueResource {
    public record QueuedCase(
            ModeratedLink link,

            @Schema(description = "The link's recent clicks, automated ones included.")
            long reach,

            @Schema(description = "How many distinct sources have reported it.")
            int sources,

            boolean appealed,
            Instant openedAt,
            List<Cases.CaseReport> reports) {}

    public record CaseQueue(long open, List<QueuedCase> cases) {}

    private final Cases cases;
    private final Links links;
    private final Site site;

    QueueResource(Cases cases, Links links, Site site) {
        this.cases = cases;
        this.links = links;
        this.site = site;
    }

    @GET
    @Operation(operationId = "listCases", summary = "List reported and appealed links, widest reach first")
    public CaseQueue queue(@RestQuery @DefaultValue("100") int limit) {
        List<Cases.Open> open = cases.widestFirst(Paging.of(null, limit).limit());
        Map<LinkName, StoredLink> found =
                Maps.uniqueIndex(links.named(Lists.transform(open, Cases.Open::link)), StoredLink::name);
        return new CaseQueue(
                cases.count(),
                open.stream()
                        .filter(one -> found.containsKey(one.link()))
                        .map(one -> view(one, requireNonNull(found.get(one.link()))))
                        .toList());
    }

    private QueuedCase view(Cases.Open open, StoredLink link) {
        return new QueuedCase(
                ModeratedLink.of(link, site),
                open.reach(),
                open.sources(),
                open.appealed(),
                open.openedAt(),
                cases.reports(open.link()));
    }
}
