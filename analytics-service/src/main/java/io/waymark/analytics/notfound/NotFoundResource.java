package io.waymark.analytics.notfound;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.waymark.analytics.link.LinkDirectory;
import io.waymark.api.access.Caller;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.LinkLookupApi.ResolvedLink;
import io.waymark.contract.problem.ProblemType;
import io.waymark.contract.stats.ClicksApi.NotFoundPaths;
import io.waymark.contract.stats.Stats;
import io.waymark.core.link.LinkName;
import io.waymark.platform.Site;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/stats/not-found")
@Requires(Permission.READ)
@Tag(name = "Stats")
public class NotFoundResource {
    private static final int MOST_SHOWN = 100;

    private final Jdbi jdbi;
    private final LinkDirectory directory;
    private final CurrentCaller current;
    private final Site site;

    NotFoundResource(Jdbi jdbi, LinkDirectory directory, CurrentCaller current, Site site) {
        this.jdbi = jdbi;
        this.directory = directory;
        this.current = current;
        this.site = site;
    }

    @GET
    @Operation(
            operationId = "listNotFoundPaths",
            summary = "List the paths of a domain that reach no link, most asked first",
            description =
                    "For the domain's own workspace, and for operators. On a shared domain they may be near misses of other people's private links.")
    public NotFoundPaths list(
            @RestQuery @Parameter(description = "By default, the default domain.") @Nullable String domain) {
        String name = Strings.isNullOrEmpty(domain) ? site.defaultDomain() : directory.domainOf(domain);
        Caller caller = current.get();
        ProblemType.FORBIDDEN.throwIf(
                !caller.may(Permission.OPERATE) && !caller.workspace().equals(directory.ownerOf(name)),
                "Only the workspace that owns " + name + ", or an operator, can see its unknown paths.");
        List<Stats.Share> paths = jdbi.withHandle(sql -> NotFoundTable.mostAsked(sql, name));
        Map<LinkName, ResolvedLink> madeSince =
                directory.resolve(Lists.transform(paths, path -> new LinkName(name, path.value())));
        return new NotFoundPaths(paths.stream()
                .filter(path -> !madeSince.containsKey(new LinkName(name, path.value())))
                .limit(MOST_SHOWN)
                .toList());
    }
}
