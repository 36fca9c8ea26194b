package io.waymark.abuse.moderation;

import io.waymark.abuse.audit.PeoplesNames;
import io.waymark.abuse.input.Limits;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.listing.Listings;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.abuse.ModerationApi.Decision;
import io.waymark.contract.abuse.ModerationApi.Inspection;
import io.waymark.contract.abuse.ModerationApi.ModeratedLink;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.Ruling;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.blocklist.CanonicalUrl;
import io.waymark.core.input.Input;
import io.waymark.core.link.Link;
import io.waymark.core.url.Destination;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/abuse/links/{domain}/{code}")
@Tag(name = "Moderation")
@Requires(Permission.MODERATE)
public class DecisionResource {
    private final Links links;
    private final Listings listings;
    private final Decisions decisions;

    private final PeoplesNames people;
    private final CurrentCaller caller;

    DecisionResource(Links links, Listings listings, Decisions decisions, PeoplesNames people, CurrentCaller caller) {
        this.people = people;
        this.links = links;
        this.listings = listings;
        this.decisions = decisions;

        this.caller = caller;
    }

    @GET
    @Operation(operationId = "inspectLink", summary = "Show any workspace's link, and which lists have it")
    public Inspection inspect(@RestPath String domain, @RestPath String code) {
        Link link = links.require(domain, code);
        List<String> urls = link.destinations().stream()
                .filter(url -> Destination.stored(url).host() != null)
                .toList();
        String maker = link.createdBy();
        return new Inspection(
                links.view(link),
                urls.stream()
                        .flatMap(url -> listings.current().listedBy(url).stream())
                        .distinct()
                        .toList(),
                urls.stream()
                        .flatMap(url -> CanonicalUrl.of(url).expressions().stream())
                        .distinct()
                        .toList(),
                links.evidenceOf(link),
                maker == null ? null : people.of(Set.of(maker)).getOrDefault(maker, maker));
    }

    @POST
    @Path("disable")
    @Operation(operationId = "takeDownLink", summary = "Disable a link so that its owner can't enable or edit it")
    public ModeratedLink disable(@RestPath String domain, @RestPath String code, @Nullable Decision decision) {
        String reason = Input.field("reason", reasonOf(decision)).requiredText(Limits.LONGEST_TEXT);
        return links.view(decisions.rule(Ruling.Action.DISABLE, asSeen(domain, code, decision), reason, caller.get()));
    }

    @POST
    @Path("restore")
    @Operation(
            operationId = "restoreLink",
            summary = "Lift a link's takedown, and exempt it from lists until its destination changes",
            description = "A link under several takedowns loses the one that it shows, and stays disabled.")
    public ModeratedLink restore(@RestPath String domain, @RestPath String code, @Nullable Decision decision) {
        return links.view(decisions.rule(
                Ruling.Action.RESTORE, asSeen(domain, code, decision), reasonOf(decision), caller.get()));
    }

    @POST
    @Path("dismiss")
    @Operation(operationId = "dismissCase", summary = "Close a link's case and leave the link as it is")
    public ModeratedLink dismiss(@RestPath String domain, @RestPath String code, @Nullable Decision decision) {
        Link link = asSeen(domain, code, decision);
        decisions.dismiss(link, reasonOf(decision), caller.get());
        return links.view(link);
    }

    private Link asSeen(String domain, String code, @Nullable Decision decision) {
        Link link = links.require(domain, code);
        List<String> seen = decision == null ? null : decision.seen();
        ProblemType.CONFLICT.throwIf(
                seen != null && !link.isWiped() && !new HashSet<>(seen).equals(Set.copyOf(link.destinations())),
                "The link's destination has just changed. Look at it again.");
        return link;
    }

    private static String reasonOf(@Nullable Decision decision) {
        return decision == null ? "" : Input.field("reason", decision.reason()).text(Limits.LONGEST_TEXT);
    }
}
