package io.waymark.create.creation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.api.problem.Problem;
import io.waymark.api.problem.ProblemException;
import io.waymark.core.code.ReservedWords;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.InvalidInputException;
import io.waymark.create.code.CodeIssuer;
import io.waymark.create.code.Draft;
import io.waymark.create.destination.Checked;
import io.waymark.create.destination.Destinations;
import io.waymark.create.domain.ShortDomains;
import io.waymark.create.link.Lifetimes;
import io.waymark.create.link.LinkBuilder;
import io.waymark.create.link.LinkFields;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Checks what was asked for, and drafts the links. */
@Singleton
final class Drafting {
    private final Destinations destinations;
    private final ShortDomains domains;
    private final Lifetimes lifetimes;
    private final ReservedWords reserved;
    private final Clock clock;

    Drafting(Destinations destinations, ShortDomains domains, Lifetimes lifetimes, CodeIssuer codes, Clock clock) {
        this.destinations = destinations;
        this.domains = domains;
        this.lifetimes = lifetimes;
        this.reserved = codes.reserved();
        this.clock = clock;
    }

    Uni<List<Item<Draft>>> draft(Caller caller, Order order) {
        List<Item<NewLink>> requests = order.links().stream()
                .map(item -> item.map(Drafting::requireUrl))
                .toList();
        return Item.through(
                requests,
                sound -> destinations
                        .check(sound.stream()
                                .map(link -> requireNonNull(link.url()))
                                .toList())
                        .chain(checked -> draftEach(caller, order, sound, checked)));
    }

    private Uni<List<Item<Draft>>> draftEach(Caller caller, Order order, List<NewLink> requests, List<Checked> urls) {
        Instant now = clock.instant();
        return usableDomains(caller, requests)
                .map(usable -> IntStream.range(0, requests.size())
                        .mapToObj(i -> requireNonNull(usable.get(domainOf(requests.get(i))))
                                // A microsecond apart, so that a list shows a batch in its order.
                                .map(domain -> new LinkBuilder(domain, caller.workspace(), now.plusNanos(1_000L * i)))
                                .map(link -> fill(link, requests.get(i), urls.get(i), order, now))
                                .map(draft -> requireFitFor(caller, draft)))
                        .toList());
    }

    private static NewLink requireUrl(NewLink request) {
        if (request.url() == null) {
            throw new InvalidInputException("url", "This is missing. Give the address that the link leads to.");
        }
        return request;
    }

    private Draft fill(LinkBuilder link, NewLink request, Checked destination, Order order, Instant now) {
        link.url(destination.href()).unscannedSince(destination.unscanned() ? now : null);
        if (request.code() != null) {
            link.code(ShortCode.custom(request.code(), reserved), false);
        }
        String ownCampaign = LinkFields.campaign(request.campaign());
        String campaign = ownCampaign == null ? order.campaign() : ownCampaign;
        Instant askedExpiry = LinkFields.futureTime("expiresAt", request.expiresAt(), now);
        link.title(LinkFields.title(request.title()))
                .tags(LinkFields.tags(request.tags()))
                .campaign(campaign)
                .externalId(LinkFields.externalId(request.externalId()))
                .expiresAt(lifetimes.expiry(askedExpiry, now))
                .forwardQuery(requireNonNullElse(request.forwardQuery(), false))
                .perRecipient(requireNonNullElse(request.perRecipient(), order.batch() && campaign != null));
        return new Draft(link.build(), askedExpiry);
    }

    private static Draft requireFitFor(Caller caller, Draft draft) {
        if (caller.isAnonymous() && draft.link().campaign() != null) {
            throw new InvalidInputException("campaign", "A campaign belongs to a workspace. Log in to use one.");
        }
        return draft;
    }

    private Uni<Map<String, Item<String>>> usableDomains(Caller caller, List<NewLink> requests) {
        return Multi.createFrom()
                .items(requests.stream().map(Drafting::domainOf).distinct())
                .onItem()
                .transformToUniAndConcatenate(asked -> usable(caller, asked).map(domain -> Map.entry(asked, domain)))
                .collect()
                .asMap(Map.Entry::getKey, Map.Entry::getValue);
    }

    private Uni<Item<String>> usable(Caller caller, String asked) {
        return domains.usableBy(caller, asked.isEmpty() ? null : asked)
                .map(Item::of)
                .onFailure(InvalidInputException.class)
                .recoverWithItem(invalid -> Item.failed(Problem.of(invalid)))
                .onFailure(ProblemException.class)
                .recoverWithItem(refused -> Item.failed(refused.problem()));
    }

    private static String domainOf(NewLink request) {
        return requireNonNullElse(request.domain(), "");
    }
}
