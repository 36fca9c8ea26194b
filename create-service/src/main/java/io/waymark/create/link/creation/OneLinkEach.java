package io.waymark.create.link.creation;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.smallrye.mutiny.Uni;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.Link;
import io.waymark.create.link.code.Draft;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives a recipient the link that they have in a campaign already, from an earlier request or an earlier item. */
final class OneLinkEach {
    private record Recipient(String campaign, String externalId) {
        static @Nullable Recipient of(Link link) {
            return link.campaign() == null || link.externalId() == null
                    ? null
                    : new Recipient(link.campaign(), link.externalId());
        }
    }

    private OneLinkEach() {}

    /** {@code create} gets the drafts of the other recipients. */
    static Uni<List<CreationItem<Link>>> among(
            List<Draft> drafts, List<Link> stored, Function<List<Draft>, Uni<List<CreationItem<Link>>>> create) {
        Map<Recipient, CreationItem<Link>> known = new HashMap<>();
        stored.forEach(link -> known.putIfAbsent(Recipient.of(link), CreationItem.of(link)));
        Set<Recipient> seen = new HashSet<>(known.keySet());
        List<Integer> fresh = IntStream.range(0, drafts.size())
                .filter(i -> {
                    Recipient recipient = Recipient.of(drafts.get(i).link());
                    return recipient == null || seen.add(recipient);
                })
                .boxed()
                .toList();
        return create.apply(Lists.transform(fresh, drafts::get)).map(made -> {
            Map<Integer, CreationItem<Link>> byPlace = new HashMap<>();
            for (int i = 0; i < fresh.size(); i++) {
                byPlace.put(fresh.get(i), made.get(i));
                known.put(Recipient.of(drafts.get(fresh.get(i)).link()), made.get(i));
            }
            return IntStream.range(0, drafts.size())
                    .mapToObj(i -> Optional.ofNullable(byPlace.get(i))
                            .orElseGet(() -> requireNonNull(
                                            known.get(Recipient.of(drafts.get(i).link())))
                                    .map(had -> requireSame(had, drafts.get(i).link()))))
                    .toList();
        });
    }

    private static Link requireSame(Link had, Link wanted) {
        if (had.url() != null
                && !(had.url().equals(wanted.url()) && had.domain().equals(wanted.domain()))) {
            throw new InvalidInputException(
                    "externalId",
                    "This recipient has a link in the campaign already, with another destination or domain. Edit that link, or use another campaign.");
        }
        return had;
    }
}
