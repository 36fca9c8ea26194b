package io.waymark.create.link.creation;

import com.google.common.collect.Lists;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.access.Permission;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.Link;
import io.waymark.core.net.IpAddresses;
import io.waymark.create.link.InsertScope;
import io.waymark.create.link.LinkInserts;
import io.waymark.create.link.Links;
import io.waymark.create.link.code.CodeIssuer;
import io.waymark.create.link.code.Draft;
import io.waymark.create.link.code.HashedLinks;
import io.waymark.create.workspace.limit.CreationLimits;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes the links of one request: replay, or check, charge the limits, and insert in one transaction. */
@Singleton
final class CreateLinks {
    private final LinkDrafter drafter;
    private final CreationLimits limits;
    private final LinkInserts inserts;
    private final CodeIssuer codes;
    private final HashedLinks hashed;
    private final Idempotency idempotency;

    CreateLinks(
            LinkDrafter drafter,
            CreationLimits limits,
            LinkInserts inserts,
            CodeIssuer codes,
            HashedLinks hashed,
            Idempotency idempotency) {
        this.drafter = drafter;
        this.limits = limits;
        this.inserts = inserts;
        this.codes = codes;
        this.hashed = hashed;
        this.idempotency = idempotency;
    }

    private record Made(List<CreationItem<Link>> items, int newLinks) {}

    Uni<List<CreationItem<Link>>> create(
            Caller caller, InetAddress address, CreationRequest order, @Nullable String keyHeader) {
        if (order.oneEach()) {
            caller.require(Permission.READ);
        }
        if (keyHeader == null) {
            return createAfresh(caller, address, order, null);
        }
        // Anonymous callers share a workspace, and must not meet each other's keys.
        String scope = caller.isAnonymous() ? IpAddresses.format(IpAddresses.source(address)) : caller.workspace();
        IdempotencyKey key = IdempotencyKey.of(scope, keyHeader, order);
        // A replay comes before every check: its expiry may have passed, or its own links used up the limit.
        return idempotency
                .earlier(key)
                .chain(earlier -> earlier.isPresent()
                        ? Uni.createFrom().item(earlier.get())
                        : createAfresh(caller, address, order, key))
                // The limit may have gone to this very request's first attempt, which is still in flight.
                .onFailure(CreateLinks::isRateLimit)
                .recoverWithUni(refusal -> idempotency.inFlightOr(key, refusal))
                .map(items -> items.stream()
                        .map(item -> item.map(link -> requireStillOwn(caller, link)))
                        .toList());
    }

    /** A replay shows links as they are now. */
    private static Link requireStillOwn(Caller caller, Link link) {
        if (!link.workspace().equals(caller.workspace())) {
            throw ProblemType.CONFLICT
                    .with("This request made " + link.name() + ", which has since moved to another workspace.")
                    .exception();
        }
        return link;
    }

    private static boolean isRateLimit(Throwable failure) {
        return failure instanceof ProblemException refused
                && refused.problem().type().equals(ProblemType.RATE_LIMITED.uri());
    }

    private Uni<List<CreationItem<Link>>> createAfresh(
            Caller caller, InetAddress address, CreationRequest order, @Nullable IdempotencyKey key) {
        return drafter.draft(caller, order).chain(drafts -> {
            int sound = CreationItem.sound(drafts).size();
            if (sound == 0) {
                return Uni.createFrom()
                        .item(drafts.stream().map(item -> item.map(Draft::link)).toList());
            }
            return limits.charge(caller, address, sound)
                    .chain(refund -> insert(caller, drafts, order.oneEach(), key)
                            .onFailure()
                            .call(() -> refund.of(sound))
                            .call(made -> refund.of(sound - made.newLinks()))
                            .map(Made::items));
        });
    }

    private Uni<Made> insert(
            Caller caller, List<CreationItem<Draft>> drafts, boolean oneEach, @Nullable IdempotencyKey key) {
        return inserts.creating(caller, scope -> {
            Supplier<Uni<List<CreationItem<Link>>>> issue = () -> CreationItem.through(
                    drafts,
                    sound -> oneEach
                            ? Links.ofRecipients(scope.tx(), caller.workspace(), Lists.transform(sound, Draft::link))
                                    .chain(stored -> OneLinkEach.among(sound, stored, fresh -> issue(scope, fresh)))
                            : issue(scope, sound));
            return (key == null ? issue.get() : idempotency.once(scope.tx(), key, issue))
                    .map(items -> new Made(items, scope.insertedCount()));
        });
    }

    private Uni<List<CreationItem<Link>>> issue(InsertScope scope, List<Draft> drafts) {
        List<Link> wanted = drafts.stream().map(Draft::link).toList();
        return (hashed.mayServe(drafts) ? hashed.issue(scope, drafts) : codes.issue(scope, wanted))
                .map(made -> IntStream.range(0, wanted.size())
                        .mapToObj(i -> made.get(i).map(CreationItem::of).orElseGet(() -> taken(wanted.get(i))))
                        .toList());
    }

    private static CreationItem<Link> taken(Link wanted) {
        String paths = wanted.behaviour().forwardPath() ? ", or other codes lie beneath it" : "";
        String above = ShortCode.isNested(wanted.code())
                ? ", or lies beneath a link that forwards paths or that is another workspace's"
                : "";
        return CreationItem.failed(LinkInserts.CODE_TAKEN.at(
                "code",
                "'" + wanted.code() + "' is taken, in this or another letter case" + paths + above
                        + ". Choose another code, or leave it out."));
    }
}
