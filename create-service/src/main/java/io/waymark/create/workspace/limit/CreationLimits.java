package io.waymark.create.workspace.limit;

import io.quarkus.hibernate.reactive.panache.Panache;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.access.Trait;
import io.waymark.core.net.IpAddresses;
import io.waymark.core.url.WorkspaceIds;
import io.waymark.create.audit.Audit;
import io.waymark.create.storage.Database;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Charges new links, and changes of destination, to their workspace and to their source. */
@Singleton
public final class CreationLimits {
    private static final Duration DAY = Duration.ofDays(1);

    private final RateLimiter limiter;
    private final Database database;
    private final LimitSettings settings;

    CreationLimits(RateLimiter limiter, Database database, LimitSettings settings) {
        this.limiter = limiter;
        this.database = database;
        this.settings = settings;
    }

    /** Gives back what was charged for links that were not made after all. */
    public interface Refund {
        Uni<Void> of(long links);
    }

    /** Fails with 429, having charged nothing, if either limit would be passed. */
    public Uni<Refund> charge(Caller caller, InetAddress address, long links) {
        return charge("", caller, address, links);
    }

    /** The same limits, counted apart, so that a send which used up the day's links can still be corrected. */
    public Uni<Refund> chargeEdits(Caller caller, InetAddress address, long links) {
        return charge("-edit", caller, address, links);
    }

    private Uni<Refund> charge(String suffix, Caller caller, InetAddress address, long links) {
        if (caller.is(Trait.UNLIMITED)) {
            Refund nothing = unmade -> Uni.createFrom().voidItem();
            return Uni.createFrom().item(nothing);
        }
        return payerOf(caller.workspace()).chain(payer -> {
            Optional<Long> own = payer.ownLimit();
            Quota workspace = new Quota("workspace" + suffix, own.orElse(settings.workspaceLinks()), DAY);
            Uni<Refund> toWorkspace = take(workspace, payer.workspace(), links);
            // A sender whose limit an operator has set sends from few addresses.
            return own.isPresent() && !caller.isAnonymous()
                    ? toWorkspace
                    : take(sourceQuota(suffix, caller), IpAddresses.format(IpAddresses.source(address)), links)
                            .chain(first -> both(first, toWorkspace, links));
        });
    }

    /** The workspace's links a day. */
    public Uni<Long> dailyLimit(String workspace) {
        return payerOf(workspace).map(payer -> payer.ownLimit().orElse(settings.workspaceLinks()));
    }

    /** Null gives the default back. */
    public Uni<Void> setOwnLimit(Caller operator, String workspace, @Nullable Long links) {
        return database.writeEntities(() -> WorkspaceRow.of(workspace)
                        .invoke(row -> row.dailyLinkLimit = links)
                        .call(() -> Audit.add(
                                workspace,
                                operator.subject(),
                                "workspace.limit-set",
                                workspace,
                                links == null ? "default" : links + " links a day")))
                .replaceWithVoid();
    }

    /** Whose quota a workspace uses. A team uses its maker's, until an operator gives it a limit of its own. */
    public record Payer(String workspace, Optional<Long> ownLimit) {}

    public Uni<Payer> payerOf(String workspace) {
        return ownLimit(workspace)
                .chain(own -> own.isPresent() || !WorkspaceIds.isTeam(workspace)
                        ? Uni.createFrom().item(new Payer(workspace, own))
                        : database.readEntities(() -> Panache.getSession()
                                        .chain(session -> session.createSelectionQuery(
                                                        "select madeBy from Team where id = ?1", String.class)
                                                .setParameter(1, workspace)
                                                .getSingleResultOrNull()))
                                .map(maker -> maker == null ? workspace : WorkspaceIds.personal(maker))
                                .chain(makers -> ownLimit(makers).map(limit -> new Payer(makers, limit))));
    }

    private Uni<Optional<Long>> ownLimit(String workspace) {
        return database.readEntities(() -> WorkspaceRow.<WorkspaceRow>findById(workspace))
                .map(row -> Optional.ofNullable(row == null ? null : row.dailyLinkLimit));
    }

    private Quota sourceQuota(String suffix, Caller caller) {
        return caller.isAnonymous()
                ? new Quota("anonymous" + suffix, settings.anonymousLinks(), DAY)
                : new Quota("source" + suffix, settings.sourceLinks(), DAY);
    }

    private Uni<Refund> take(Quota quota, String who, long links) {
        Refund refund = unmade -> limiter.giveBack(quota, who, unmade);
        return limiter.take(quota, who, links).replaceWith(refund);
    }

    private static Uni<Refund> both(Refund first, Uni<Refund> next, long links) {
        return next.onFailure()
                .call(() -> first.of(links))
                .map(second -> unmade -> first.of(unmade).call(() -> second.of(unmade)));
    }
}
