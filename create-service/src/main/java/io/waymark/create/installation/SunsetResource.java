package io.waymark.create.installation;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Requires;
import io.waymark.api.sunset.SunsetHeaders;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.LinkLookupApi.LinkNames;
import io.waymark.contract.internal.SunsetStateApi;
import io.waymark.contract.internal.SunsetStateApi.EndDates;
import io.waymark.contract.internal.SunsetStateApi.SunsetChange;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.policy.Sunset;
import io.waymark.core.policy.SunsetStage;
import io.waymark.create.link.Actor;
import io.waymark.create.link.LinkChanges;
import io.waymark.create.workspace.WorkspaceState;
import jakarta.inject.Provider;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

@Requires(Permission.INTERNAL)
public class SunsetResource implements SunsetStateApi {
    private static final Actor SUNSET = Actor.system("sunset");

    private final SunsetStore store;
    private final Provider<SunsetHeaders> headers;
    private final LinkChanges changes;

    SunsetResource(SunsetStore store, Provider<SunsetHeaders> headers, LinkChanges changes) {
        this.store = store;
        this.headers = headers;
        this.changes = changes;
    }

    @Override
    public Uni<Sunset> read() {
        return store.read();
    }

    @Override
    public Uni<Void> replace(SunsetChange request, @Nullable String actor) {
        return store.replace(request.from(), request.to(), requireNonNullElse(actor, "sunset"))
                .invoke(() -> headers.get().announce(request.to()));
    }

    @Override
    public Uni<Void> setEndDates(EndDates request) {
        return change(
                request.links(),
                false,
                link -> link.isWiped()
                        ? link
                        : link.toBuilder().retiresAt(request.endsAt()).build());
    }

    @Override
    public Uni<Void> wipeRetired(LinkNames request) {
        return change(
                request.links(),
                true,
                link -> link.retiresAt() != null && link.status() == LinkStatus.ACTIVE
                        ? link.wiped(LinkStatus.EXPIRED)
                        : link);
    }

    /** The stage is read within the change's transaction, where it can't move. */
    private Uni<Void> change(List<LinkName> links, boolean whenClosed, UnaryOperator<Link> change) {
        return changes.apply(
                        links,
                        SUNSET,
                        change,
                        (tx, made) -> WorkspaceState.read(tx, "").invoke(workspaceState -> {
                            if ((workspaceState.sunsetStage() == SunsetStage.CLOSED) != whenClosed) {
                                throw ProblemType.CONFLICT
                                        .with("That can't be done at the stage "
                                                + workspaceState.sunsetStage().spelling() + ".")
                                        .exception();
                            }
                        }))
                .replaceWithVoid();
    }
}
