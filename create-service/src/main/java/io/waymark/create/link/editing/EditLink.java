package io.waymark.create.link.editing;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.link.LinkPatch;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.BehaviourCheck;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkBuilder;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.policy.Plan;
import io.waymark.create.destination.Destinations;
import io.waymark.create.domain.ShortDomains;
import io.waymark.create.link.Actor;
import io.waymark.create.link.Lifetimes;
import io.waymark.create.link.LinkChanges;
import io.waymark.create.link.LinkOptions;
import io.waymark.create.link.OwnLinks;
import io.waymark.create.link.Redaction;
import io.waymark.create.workspace.limit.CreationLimits;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** An owner's changes to one link. Every rule is judged on the row that the change then replaces. */
@Singleton
final class EditLink {
    private static final ProblemType TAKEN_DOWN = new ProblemType(403, "taken-down", "A moderator disabled the link");
    private static final ProblemType NOT_EDITABLE =
            new ProblemType(403, "not-editable", "Destinations can't be changed");

    private final ShortDomains domains;
    private final LinkChanges changes;
    private final Destinations destinations;
    private final Lifetimes lifetimes;
    private final LinkOptions options;
    private final CreationLimits limits;
    private final boolean editable;
    private final Clock clock;

    EditLink(
            ShortDomains domains,
            LinkChanges changes,
            Destinations destinations,
            Lifetimes lifetimes,
            LinkOptions options,
            CreationLimits limits,
            Plan plan,
            Clock clock) {
        this.domains = domains;
        this.changes = changes;
        this.destinations = destinations;
        this.lifetimes = lifetimes;
        this.options = options;
        this.limits = limits;
        this.editable = plan.policy().editable();
        this.clock = clock;
    }

    /** {@code sent} tells a field that is null from one that was left out. */
    Uni<Link> patch(
            Caller caller, InetAddress source, Link link, IfMatch version, LinkPatch patch, Predicate<String> sent) {
        requireOpen(caller, link);
        List<String> own = ownDestination(patch, sent);
        List<String> others = patch.otherDestinations();
        boolean aims = !own.isEmpty() || !others.isEmpty();
        Uni<Link> aimed = options.hash(Stream.ofNullable(patch.password()))
                .chain(hashes -> destinations
                        .check(own, others)
                        .call(() ->
                                aims ? requireDomain(link) : Uni.createFrom().voidItem())
                        .chain(checked -> apply(
                                caller,
                                link,
                                version,
                                stored -> patched(requireOpen(caller, stored), patch, sent, checked, hashes))));
        if (!aims) {
            return aimed;
        }
        // Each new destination costs a check, and a row of history that stays.
        return limits.chargeEdits(caller, source, 1)
                .chain(refund -> aimed.onFailure().call(() -> refund.of(1)));
    }

    static List<String> ownDestination(LinkPatch patch, Predicate<String> sent) {
        return sent.test("url") ? List.of(requireNonNullElse(patch.url(), "")) : List.of();
    }

    Uni<Link> disable(Caller caller, Link link, IfMatch version) {
        return apply(caller, link, version, stored -> disabled(caller, stored));
    }

    Link disabled(Caller caller, Link link) {
        return OwnerActions.disable(fallsBack(link) ? link : requireUnwiped(caller, link));
    }

    Uni<Link> enable(Caller caller, Link link, IfMatch version) {
        return apply(caller, link, version, stored -> enabled(caller, stored));
    }

    Link enabled(Caller caller, Link link) {
        return OwnerActions.enable(fallsBack(link) && !link.isTakenDown() ? link : requireOpen(caller, link));
    }

    Uni<Link> delete(Caller caller, Link link, IfMatch version) {
        lifetimes.requireWithdrawal();
        return apply(caller, link, version, OwnerActions::delete);
    }

    private Uni<Link> apply(Caller caller, Link link, IfMatch version, UnaryOperator<Link> change) {
        return changes.apply(
                        List.of(link.name()),
                        Actor.owner(caller),
                        stored -> change.apply(version.require(caller, stored)))
                .map(changed -> OwnLinks.stillOwned(caller, changed.get(0).after()));
    }

    /** {@code hashes} has the hash of the patch's password. */
    Link patched(
            Link link,
            LinkPatch patch,
            Predicate<String> sent,
            Destinations.Checked checked,
            Map<String, String> hashes) {
        Instant now = clock.instant();
        LinkBuilder next = link.toBuilder();
        checked.own().stream().filter(own -> !own.href().equals(link.url())).forEach(own -> {
            // A check that is owed may be for one of its other destinations.
            Instant owed = link.behaviour().hasDestinations() ? link.unscannedSince() : null;
            next.url(own.href()).unscannedSince(own.unscanned() ? now : owed);
        });
        Link edited = options.apply(next, patch, sent, new LinkOptions.Prepared(checked.others(), hashes), now)
                .build();
        if (!routing(edited).equals(routing(link))) {
            requireEditable();
        }
        return BehaviourCheck.requireSound(edited);
    }

    /** All that says where a link leads. */
    private static List<Object> routing(Link link) {
        Behaviour behaviour = link.behaviour();
        return List.of(link.destinations(), behaviour.rules(), behaviour.split(), behaviour.forwardPath());
    }

    /** Links outlive a domain's change of hands, but must not then be aimed somewhere new under its next owner's name. */
    Uni<Void> requireDomain(Link link) {
        return domains.find(link.domain())
                .invoke(bound -> {
                    if (bound.filter(domain -> !domain.admits(link.workspace())).isPresent()) {
                        throw NOT_EDITABLE
                                .at("url", link.domain() + " now belongs to another workspace.")
                                .exception();
                    }
                })
                .replaceWithVoid();
    }

    private void requireEditable() {
        if (!editable) {
            throw NOT_EDITABLE
                    .at("url", "Links are not editable under this installation's policy. Make a new link.")
                    .exception();
        }
    }

    Link requireOpen(Caller caller, Link link) {
        if (requireUnwiped(caller, link).isTakenDown()) {
            String why = Redaction.appliesTo(caller)
                    ? ""
                    : ": " + requireNonNullElse(link.disabledReason(), "no reason was given");
            throw TAKEN_DOWN
                    .with("A moderator disabled this link" + why
                            + ". It can't be enabled or edited, but you can appeal.")
                    .exception();
        }
        return link;
    }

    /** An expired link's fallback can be turned off and on for as long as it lasts. */
    private static boolean fallsBack(Link link) {
        return link.url() == null && !link.isWiped();
    }

    private Link requireUnwiped(Caller caller, Link link) {
        if (link.url() == null || lifetimes.isPastGrace(link, clock.instant())) {
            String how = link.status() == LinkStatus.DELETED ? "was deleted" : "has expired and its grace is over";
            throw ProblemType.CONFLICT
                    .with("The link " + (Redaction.appliesTo(caller) ? "has ended" : how) + ", which can't be undone.")
                    .exception();
        }
        return link;
    }
}
