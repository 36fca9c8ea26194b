package io.waymark.create.link.creation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.link.NewLink;
import io.waymark.contract.problem.Problem;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.code.ReservedWords;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.BehaviourCheck;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkBuilder;
import io.waymark.create.destination.CheckedDestination;
import io.waymark.create.destination.Destinations;
import io.waymark.create.domain.ShortDomains;
import io.waymark.create.link.LinkFields;
import io.waymark.create.link.LinkOptions;
import io.waymark.create.link.code.CodeIssuer;
import io.waymark.create.link.code.Draft;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Checks what was asked for, and drafts the links. */
@Singleton
final class LinkDrafter {
    private final Destinations destinations;
    private final ShortDomains domains;
    private final LinkOptions options;
    private final ReservedWords reserved;
    private final Clock clock;

    LinkDrafter(Destinations destinations, ShortDomains domains, LinkOptions options, CodeIssuer codes, Clock clock) {
        this.destinations = destinations;
        this.domains = domains;
        this.options = options;
        this.reserved = codes.reserved();
        this.clock = clock;
    }

    Uni<List<CreationItem<Draft>>> draft(Caller caller, CreationRequest order) {
        List<CreationItem<NewLink>> requests = order.links().stream()
                .map(item -> item.map(LinkDrafter::requireUrl))
                .toList();
        return CreationItem.through(
                requests,
                sound -> options.hash(sound.stream().map(NewLink::password))
                        .chain(hashes -> destinations
                                .check(
                                        sound.stream()
                                                .map(link -> requireNonNull(link.url()))
                                                .toList(),
                                        sound.stream()
                                                .flatMap(link -> link.options().otherDestinations().stream())
                                                .distinct()
                                                .toList())
                                .chain(checked -> draftEach(
                                        caller,
                                        order,
                                        sound,
                                        checked.own(),
                                        new LinkOptions.Prepared(checked.others(), hashes)))));
    }

    private Uni<List<CreationItem<Draft>>> draftEach(
            Caller caller,
            CreationRequest order,
            List<NewLink> requests,
            List<CheckedDestination> urls,
            LinkOptions.Prepared prepared) {
        Instant now = clock.instant();
        return usableDomains(caller, requests)
                .map(usable -> IntStream.range(0, requests.size())
                        .mapToObj(i -> requireNonNull(usable.get(domainOf(requests.get(i))))
                                // A microsecond apart, so that a list shows a batch in its order.
                                .map(domain -> Link.draft(domain, caller.workspace(), now.plusNanos(1_000L * i))
                                        .createdBy(caller.isAnonymous() ? null : caller.subject()))
                                .map(link -> fill(link, requests.get(i), urls.get(i), prepared, order, now))
                                .map(draft -> requireFitFor(caller, draft)))
                        .toList());
    }

    private static NewLink requireUrl(NewLink request) {
        if (request.url() == null) {
            throw new InvalidInputException("url", "This is missing. Give the address that the link leads to.");
        }
        return request;
    }

    private Draft fill(
            LinkBuilder link,
            NewLink request,
            CheckedDestination destination,
            LinkOptions.Prepared prepared,
            CreationRequest order,
            Instant now) {
        link.url(destination.href()).unscannedSince(destination.unscanned() ? now : null);
        if (request.code() != null) {
            ShortCode chosen = ShortCode.custom(request.code(), reserved);
            link.code(chosen.spelling()).folded(chosen.folded()).caseSensitive(false);
        }
        String ownCampaign = LinkFields.campaign(request.campaign());
        String campaign = ownCampaign == null ? order.campaign() : ownCampaign;
        Instant askedExpiry = Input.field("expiresAt", request.expiresAt()).futureTime(now);
        options.apply(link, request.options(), field -> true, prepared, now)
                .campaign(campaign)
                .externalId(LinkFields.externalId(request.externalId()))
                .perRecipient(requireNonNullElse(request.perRecipient(), order.batch() && campaign != null));
        return new Draft(BehaviourCheck.requireSound(link.build()), askedExpiry);
    }

    private static Draft requireFitFor(Caller caller, Draft draft) {
        if (caller.isAnonymous() && draft.link().campaign() != null) {
            throw new InvalidInputException("campaign", "A campaign belongs to a workspace. Log in to use one.");
        }
        if (caller.isAnonymous() && ShortCode.isNested(draft.link().code())) {
            throw new InvalidInputException("code", "A code with '/' belongs to a workspace. Log in to use one.");
        }
        return draft;
    }

    private Uni<Map<String, CreationItem<String>>> usableDomains(Caller caller, List<NewLink> requests) {
        return Multi.createFrom()
                .items(requests.stream().map(LinkDrafter::domainOf).distinct())
                .onItem()
                .transformToUniAndConcatenate(asked -> usable(caller, asked).map(domain -> Map.entry(asked, domain)))
                .collect()
                .asMap(Map.Entry::getKey, Map.Entry::getValue);
    }

    private Uni<CreationItem<String>> usable(Caller caller, String asked) {
        return domains.usableBy(caller, asked.isEmpty() ? null : asked)
                .map(CreationItem::of)
                .onFailure(InvalidInputException.class)
                .recoverWithItem(invalid -> CreationItem.failed(Problem.of(invalid)))
                .onFailure(ProblemException.class)
                .recoverWithItem(refused -> CreationItem.failed(refused.problem()));
    }

    private static String domainOf(NewLink request) {
        return requireNonNullElse(request.domain(), "");
    }
}
