package io.waymark.create.workspace.limit;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.access.Trait;
import io.waymark.core.net.IpAddresses;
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
    public Uni<Refund> chargeEdit(Caller caller, InetAddress address) {
        return charge("-edit", caller, address, 1);
    }

    private Uni<Refund> charge(String suffix, Caller caller, InetAddress address, long links) {
        if (caller.is(Trait.UNLIMITED)) {
            Refund nothing = unmade -> Uni.createFrom().voidItem();
            return Uni.createFrom().item(nothing);
        }
        return ownLimit(caller.workspace()).chain(own -> {
            Quota workspace = new Quota("workspace" + suffix, own.orElse(settings.workspaceLinks()), DAY);
            Uni<Refund> toWorkspace = take(workspace, caller.workspace(), links);
            // A sender whose limit an operator has set sends from few addresses.
            return own.isPresent() && !caller.isAnonymous()
                    ? toWorkspace
                    : take(sourceQuota(suffix, caller), IpAddresses.format(IpAddresses.source(address)), links)
                            .chain(first -> both(first, toWorkspace, links));
        });
    }

    /** The workspace's links a day. */
    public Uni<Long> dailyLimit(String workspace) {
        return ownLimit(workspace).map(own -> own.orElse(settings.workspaceLinks()));
    }

    /** Null gives the default back. */
    public Uni<Void> setOwnLimit(String workspace, @Nullable Long links) {
        return database.writeEntities(() -> WorkspaceRow.of(workspace).invoke(row -> row.dailyLinkLimit = links))
                .replaceWithVoid();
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
