package io.waymark.abuse.report;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.waymark.abuse.input.Limits;
import io.waymark.abuse.link.Links;
import io.waymark.api.access.Requires;
import io.waymark.contract.abuse.ModerationApi.CaseQueue;
import io.waymark.contract.abuse.ModerationApi.QueuedCase;
import io.waymark.contract.access.Permission;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;

@Path("/api/v1/abuse/queue")
@Tag(name = "Moderation")
@Requires(Permission.MODERATE)
public class QueueResource {
    private final Cases cases;
    private final Links links;

    QueueResource(Cases cases, Links links) {
        this.cases = cases;
        this.links = links;
    }

    @GET
    @Operation(operationId = "listCases", summary = "List reported and appealed links, widest reach first")
    public CaseQueue queue(@RestQuery @DefaultValue("100") int limit) {
        List<Cases.Open> open = cases.widestFirst(Limits.pageSize(limit));
        Map<LinkName, Link> found = Maps.uniqueIndex(links.named(Lists.transform(open, Cases.Open::link)), Link::name);
        return new CaseQueue(
                cases.count(),
                open.stream()
                        .filter(one -> found.containsKey(one.link()))
                        .map(one -> view(one, requireNonNull(found.get(one.link()))))
                        .toList());
    }

    private QueuedCase view(Cases.Open open, Link link) {
        return new QueuedCase(
                links.view(link),
                open.reach(),
                open.sources(),
                open.appealed(),
                links.isSuspended(link.workspace()),
                open.openedAt(),
                cases.reports(open.link()));
    }
}
