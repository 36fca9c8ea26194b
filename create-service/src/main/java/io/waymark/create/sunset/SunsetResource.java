package io.waymark.create.sunset;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.ProblemType;
import io.waymark.api.sunset.SunsetHeaders;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.policy.Sunset;
import io.waymark.core.policy.SunsetStage;
import io.waymark.create.link.Actor;
import io.waymark.create.link.Link;
import io.waymark.create.link.LinkChanges;
import io.waymark.create.link.LinkId;
import io.waymark.create.link.Standing;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** Carries out what the export service decides about the sunset. */
@Path("/internal/v1/sunset")
@Requires(Permission.INTERNAL)
public class SunsetResource {
    private static final Actor SUNSET = Actor.system("sunset");

    record Replacement(Sunset from, Sunset to) {}

    /** A null {@code endsAt} takes the end date away. */
    record EndDates(List<LinkId> links, @Nullable Instant endsAt) {}

    record Wipes(List<LinkId> links) {}

    private final SunsetStore store;
    private final SunsetHeaders headers;
    private final LinkChanges changes;

    SunsetResource(SunsetStore store, SunsetHeaders headers, LinkChanges changes) {
        this.store = store;
        this.headers = headers;
        this.changes = changes;
    }

    @GET
    @Operation(hidden = true)
    public Uni<Sunset> read() {
        return store.read();
    }

    @PUT
    @Operation(hidden = true)
    public Uni<Void> replace(Replacement request) {
        return store.replace(request.from(), request.to()).invoke(() -> headers.announce(request.to()));
    }

    @POST
    @Path("end-dates")
    @Operation(hidden = true)
    public Uni<Void> setEndDates(EndDates request) {
        return change(
                request.links(),
                false,
                link -> link.isWiped()
                        ? link
                        : link.toBuilder().retiresAt(request.endsAt()).build());
    }

    @POST
    @Path("wipes")
    @Operation(hidden = true)
    public Uni<Void> wipeRetired(Wipes request) {
        return change(
                request.links(),
                true,
                link -> link.retiresAt() != null && link.status() == LinkStatus.ACTIVE
                        ? link.wiped(LinkStatus.EXPIRED)
                        : link);
    }

    /** The stage is read within the change's transaction, where it can't move. */
    private Uni<Void> change(List<LinkId> links, boolean whenClosed, UnaryOperator<Link> change) {
        return changes.apply(
                        links,
                        SUNSET,
                        change,
                        (tx, made) -> Standing.read(tx, "").invoke(standing -> {
                            if ((standing.sunsetStage() == SunsetStage.CLOSED) != whenClosed) {
                                throw ProblemType.CONFLICT
                                        .with("That can't be done at the stage "
                                                + standing.sunsetStage().spelling() + ".")
                                        .exception();
                            }
                        }))
                .replaceWithVoid();
    }
}
