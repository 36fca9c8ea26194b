package io.waymark.abuse.moderation;

import io.waymark.abuse.audit.PeoplesNames;
import io.waymark.abuse.input.Limits;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.link.Position;
import io.waymark.abuse.listing.Patterns;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.StrictJson;
import io.waymark.contract.abuse.ModerationApi.NewSweep;
import io.waymark.contract.abuse.ModerationApi.Sweep;
import io.waymark.contract.abuse.ModerationApi.SweepList;
import io.waymark.contract.abuse.ModerationApi.SweepPreview;
import io.waymark.contract.access.Permission;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.DomainName;
import io.waymark.core.url.WorkspaceIds;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/abuse/sweeps")
@Tag(name = "Moderation")
@Requires(Permission.MODERATE)
public class SweepResource {
    private final Sweeps sweeps;
    private final LinkSearch search;
    private final Links links;
    private final PeoplesNames people;
    private final CurrentCaller caller;

    SweepResource(Sweeps sweeps, LinkSearch search, Links links, PeoplesNames people, CurrentCaller caller) {
        this.search = search;
        this.links = links;
        this.people = people;
        this.sweeps = sweeps;
        this.caller = caller;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(202)
    @APIResponse(responseCode = "202", description = "The sweep. Unless it is done, it goes on in the background.")
    @Operation(
            operationId = "startSweep",
            summary = "Disable or restore all links to a host, or all links of an account")
    public Sweep start(@Nullable NewSweep body) {
        Sweep asked = checked(StrictJson.requireBody(body));
        if (asked.disables()) {
            Input.field("reason", asked.reason()).requiredText(Limits.LONGEST_TEXT);
        }
        return sweeps.begin(asked);
    }

    @POST
    @Path("dry-run")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "previewSweep", summary = "Count what a sweep would change, and change nothing")
    public SweepPreview preview(@Nullable NewSweep body, @RestQuery @Nullable String cursor) {
        return search.preview(checked(StrictJson.requireBody(body)), Position.ofCursor(cursor));
    }

    private Sweep checked(NewSweep asked) {
        String action = Input.field("action", asked.action()).requiredText(Limits.LONGEST_TEXT);
        if (!action.equals("disable") && !action.equals("restore")) {
            throw new InvalidInputException("action", "Use disable or restore.");
        }
        String reason = Input.field("reason", asked.reason()).text(Limits.LONGEST_TEXT);
        String host = Input.field("host", asked.host()).text(Limits.LONGEST_TEXT);
        String workspace = Input.field("workspace", asked.workspace()).text(Limits.LONGEST_TEXT);
        if (host.isEmpty() == workspace.isEmpty()) {
            throw new InvalidInputException("host", "Give either a host or a workspace.");
        }
        boolean includeListed = Boolean.TRUE.equals(asked.includeListed());
        if (includeListed && action.equals("disable")) {
            throw new InvalidInputException("includeListed", "It applies only to a restore.");
        }
        return new Sweep(
                0,
                action,
                host.isEmpty() ? null : site(host),
                host.isEmpty() ? account(workspace) : null,
                reason,
                includeListed,
                caller.get().subject(),
                0,
                0,
                false);
    }

    @GET
    @Operation(operationId = "listSweeps", summary = "List the latest hundred sweeps with their progress")
    public SweepList list() {
        return new SweepList(sweeps.latest());
    }

    static String site(String host) {
        try {
            return Patterns.parse(DomainName.normalize(host)).host();
        } catch (InvalidInputException notASite) {
            throw new InvalidInputException("host", notASite.detail());
        }
    }

    private String account(String workspace) {
        if (!workspace.matches("(user|group):.{1,255}") && !WorkspaceIds.isTeam(workspace)) {
            throw new InvalidInputException(
                    "workspace",
                    "Give a link's workspace, user:<subject>, group:<name> or team:<id>. Anonymous creators have no account to suspend.");
        }
        if (!links.knowsWorkspace(workspace) && people.of(Set.of(workspace)).isEmpty()) {
            throw new InvalidInputException(
                    "workspace", "There is no such workspace. Copy its id from one of its links.");
        }
        return workspace;
    }
}
