package io.waymark.abuse.report;

import io.waymark.abuse.audit.AuditLog;
import io.waymark.abuse.input.Limits;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.link.Rulings;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.StrictJson;
import io.waymark.contract.abuse.ModerationApi;
import io.waymark.contract.abuse.ModerationApi.NewAppeal;
import io.waymark.contract.access.Permission;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import io.waymark.core.link.Link;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/abuse/appeals")
@Tag(name = "Reports")
@Requires(value = Permission.MANAGE, orLinkSecret = true)
public class AppealResource {
    private final Cases cases;
    private final Links links;
    private final Rulings rulings;
    private final AuditLog audit;
    private final CurrentCaller caller;

    AppealResource(Cases cases, Links links, Rulings rulings, AuditLog audit, CurrentCaller caller) {
        this.cases = cases;
        this.links = links;
        this.rulings = rulings;
        this.audit = audit;
        this.caller = caller;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(202)
    @APIResponse(responseCode = "202", description = "The link is in the moderators' queue.")
    @Operation(operationId = "appealTakedown", summary = "Ask the moderators to restore one's own link")
    public ReportResource.Received appeal(@Nullable NewAppeal body) {
        NewAppeal appeal = StrictJson.requireBody(body);
        String message = Input.field("message", appeal.message()).requiredText(Limits.LONGEST_TEXT);
        Link link = links.require(
                Input.field("domain", appeal.domain()).requiredText(Limits.LONGEST_TEXT),
                Input.field("code", appeal.code()).requiredText(Limits.LONGEST_TEXT));
        rulings.requireOwner(caller.get(), link);
        ProblemType.CONFLICT.throwIf(
                !link.isTakenDown(), "The link has not been taken down, so there is nothing to appeal.");
        // The log is kept for good, and nothing limits how often an owner rewords an appeal.
        if (cases.appeal(link.name(), link.withoutDestination(message))) {
            audit.add(caller.get().subject(), "appeal", link.name().toString(), "");
        }
        return new ReportResource.Received("received");
    }

    @GET
    @Path("{domain}/{code}")
    @Requires(value = Permission.READ, orLinkSecret = true)
    @Operation(operationId = "getAppeal", summary = "See what became of one's appeal")
    public ModerationApi.AppealState state(@RestPath String domain, @RestPath String code) {
        Link link = links.require(domain, code);
        rulings.requireOwner(caller.get(), link);
        return new ModerationApi.AppealState(
                cases.isAppealed(link.name())
                        ? "waiting"
                        : link.isTakenDown()
                                        && audit.wasAppealedSinceTakedown(
                                                link.name().toString())
                                ? "refused"
                                : "none");
    }
}
