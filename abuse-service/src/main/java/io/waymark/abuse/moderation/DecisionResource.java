package io.waymark.abuse.moderation;

import io.waymark.abuse.database.Storable;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.link.ModeratedLink;
import io.waymark.abuse.link.StoredLink;
import io.waymark.abuse.listing.Listings;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import io.waymark.core.blocklist.CanonicalUrl;
import io.waymark.core.moderation.Ruling;
import io.waymark.platform.Site;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/abuse/links/{domain}/{code}")
@Tag(name = "Moderation")
@Requires(Permission.MODERATE)
public class DecisionResource {
    public record Decision(
            @Schema(description = "Needed to disable a link, and then shown to its owner.", examples = "Phishing")
            @Nullable
            String reason) {}

    public record Inspection(
            ModeratedLink link,

            @Schema(description = "The lists that have its destination.")
            List<String> listedBy,

            @Schema(description = "The patterns that would match its destination.")
            List<String> expressions) {}

    private final Links links;
    private final Listings listings;
    private final Decisions decisions;
    private final Site site;
    private final CurrentCaller caller;

    DecisionResource(Links links, Listings listings, Decisions decisions, Site site, CurrentCaller caller) {
        this.links = links;
        this.listings = listings;
        this.decisions = decisions;
        this.site = site;
        this.caller = caller;
    }

    @GET
    @Operation(operationId = "inspectLink", summary = "Show any workspace's link, and which lists have it")
    public Inspection inspect(@RestPath String domain, @RestPath String code) {
        StoredLink link = links.require(domain, code);
        String url = link.url();
        return url == null || link.host() == null
                ? new Inspection(ModeratedLink.of(link, site), List.of(), List.of())
                : new Inspection(
                        ModeratedLink.of(link, site),
                        listings.current().listedBy(url),
                        CanonicalUrl.of(url).expressions());
    }

    @POST
    @Path("disable")
    @Operation(operationId = "takeDownLink", summary = "Disable a link so that its owner can't enable or edit it")
    public ModeratedLink disable(@RestPath String domain, @RestPath String code, @Nullable Decision decision) {
        String reason = Storable.required("reason", reasonOf(decision));
        return ModeratedLink.of(
                decisions.rule(Ruling.Action.DISABLE, links.require(domain, code), reason, caller.get()), site);
    }

    @POST
    @Path("restore")
    @Operation(
            operationId = "restoreLink",
            summary = "Lift a link's takedown, and exempt it from lists until its destination changes",
            description = "A link under several takedowns loses the one that it shows, and stays disabled.")
    public ModeratedLink restore(@RestPath String domain, @RestPath String code, @Nullable Decision decision) {
        return ModeratedLink.of(
                decisions.rule(Ruling.Action.RESTORE, links.require(domain, code), reasonOf(decision), caller.get()),
                site);
    }

    @POST
    @Path("dismiss")
    @Operation(operationId = "dismissCase", summary = "Close a link's case and leave the link as it is")
    public ModeratedLink dismiss(@RestPath String domain, @RestPath String code, @Nullable Decision decision) {
        StoredLink link = links.require(domain, code);
        decisions.dismiss(link, reasonOf(decision), caller.get());
        return ModeratedLink.of(link, site);
    }

    private static String reasonOf(@Nullable Decision decision) {
        return decision == null ? "" : Storable.optional("reason", decision.reason());
    }
}
