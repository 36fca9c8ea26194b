package io.waymark.create.resolve;

import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.ProblemType;
import io.waymark.core.link.LinkStatus;
import io.waymark.create.link.Link;
import io.waymark.create.link.LinkId;
import io.waymark.create.link.Links;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** Tells the other services whose a link is. It gives no destination. */
@Path("/internal/v1/links/resolve")
@Requires(Permission.INTERNAL)
public class ResolveResource {
    private static final int MOST_LINKS = 10_000;

    public record Question(List<LinkId> links) {}

    public record Resolved(
            String domain,
            String code,
            String workspace,
            @Nullable String campaign,
            @Nullable String externalId,
            LinkStatus status,
            Instant createdAt,
            long importedClicks) {}

    /** In the order asked, with null for a spelling that reaches no link. */
    public record Answer(List<@Nullable Resolved> links) {}

    private final Links links;
    private final Clock clock;

    ResolveResource(Links links, Clock clock) {
        this.links = links;
        this.clock = clock;
    }

    @POST
    @Blocking
    @Operation(hidden = true)
    public Uni<Answer> resolve(Question question) {
        if (question.links().size() > MOST_LINKS) {
            throw ProblemType.TOO_LARGE
                    .at("links", "Ask about 10,000 links at most.")
                    .exception();
        }
        List<Optional<LinkId>> ids = question.links().stream()
                .map(asked -> LinkId.parse(asked.domain(), asked.code()))
                .toList();
        return links.find(ids.stream().flatMap(Optional::stream).toList())
                .map(found -> new Answer(ids.stream()
                        .map(id -> id.map(found::get).map(this::resolved).orElse(null))
                        .toList()));
    }

    private Resolved resolved(Link link) {
        return new Resolved(
                link.domain(),
                link.code(),
                link.workspace(),
                link.campaign(),
                link.externalId(),
                link.statusAt(clock.instant()),
                link.createdAt(),
                link.importedClicks());
    }
}
