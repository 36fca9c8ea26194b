package io.waymark.create.moderation;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.Ruling;
import io.waymark.contract.internal.RulingsApi;
import io.waymark.contract.internal.RulingsApi.SecretCheck;
import io.waymark.contract.internal.RulingsApi.Suspension;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.link.LinkName;
import io.waymark.create.link.LinkSecrets;
import io.waymark.create.link.Links;
import java.util.Set;

@Requires(Permission.INTERNAL)
public class ModerationResource implements RulingsApi {
    private final Moderation moderation;
    private final Links links;
    private final LinkSecrets secrets;

    ModerationResource(Moderation moderation, Links links, LinkSecrets secrets) {
        this.moderation = moderation;
        this.links = links;
        this.secrets = secrets;
    }

    @Override
    public Uni<Ruling.Applied> rule(Ruling ruling) {
        return moderation.apply(ruling);
    }

    @Override
    public Uni<Void> suspend(Suspension suspension) {
        return moderation.apply(suspension);
    }

    @Override
    public Uni<Void> checkSecret(SecretCheck check) {
        Caller bearer = new Caller("anonymous", Caller.ANONYMOUS_WORKSPACE, Set.of(), Set.of(), check.secret());
        return links.find(new LinkName(check.domain(), check.code()))
                .map(found -> found.filter(link -> secrets.opens(bearer, link))
                        .orElseThrow(() -> ProblemType.NOT_FOUND
                                .with("There is no such link.")
                                .exception()))
                .replaceWithVoid();
    }
}
