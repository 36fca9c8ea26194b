package io.waymark.create.moderation;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.ProblemType;
import io.waymark.core.moderation.Ruling;
import io.waymark.core.moderation.SecretCheck;
import io.waymark.core.moderation.Suspension;
import io.waymark.create.link.LinkId;
import io.waymark.create.link.LinkSecrets;
import io.waymark.create.link.Links;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.Set;

/** The abuse service's way to change links. */
@Path("/internal/v1/moderation")
@Requires(Permission.INTERNAL)
public class ModerationResource {
    private final Moderation moderation;
    private final Links links;
    private final LinkSecrets secrets;

    ModerationResource(Moderation moderation, Links links, LinkSecrets secrets) {
        this.moderation = moderation;
        this.links = links;
        this.secrets = secrets;
    }

    @POST
    @Path("rulings")
    public Uni<Ruling.Applied> rule(Ruling ruling) {
        return moderation.apply(ruling);
    }

    @POST
    @Path("suspensions")
    public Uni<Void> suspend(Suspension suspension) {
        return moderation.apply(suspension);
    }

    @POST
    @Path("secret-checks")
    public Uni<Void> checkSecret(SecretCheck check) {
        Caller bearer = new Caller("anonymous", Caller.ANONYMOUS_WORKSPACE, Set.of(), Set.of(), check.secret());
        return links.find(new LinkId(check.domain(), check.code()))
                .map(found -> found.filter(link -> secrets.opens(bearer, link))
                        .orElseThrow(() -> ProblemType.NOT_FOUND
                                .with("There is no such link.")
                                .exception()))
                .replaceWithVoid();
    }
}
