package io.waymark.create.link;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Finds a link for its owner. Anyone else gets the answer for a link that doesn't exist. */
@Singleton
public final class OwnLinks {
    private final Links links;
    private final LinkSecrets secrets;

    OwnLinks(Links links, LinkSecrets secrets) {
        this.links = links;
        this.secrets = secrets;
    }

    public Uni<Link> require(Caller caller, String domain, String code) {
        return links.find(LinkName.parse(domain, code).orElseThrow(OwnLinks::notFound))
                .map(found -> found.filter(link -> owns(caller, link)).orElseThrow(OwnLinks::notFound));
    }

    /** For a link that was read again, and may have moved meanwhile. */
    public static Link stillOwned(Caller caller, Link link) {
        return Optional.of(link).filter(Actor.owner(caller)::mayChange).orElseThrow(OwnLinks::notFound);
    }

    private boolean owns(Caller caller, Link link) {
        return caller.isAnonymous()
                ? secrets.opens(caller, link)
                : link.workspace().equals(caller.workspace());
    }

    private static ProblemException notFound() {
        return ProblemType.NOT_FOUND
                .with("This workspace has no link with that domain and code.")
                .exception();
    }
}
