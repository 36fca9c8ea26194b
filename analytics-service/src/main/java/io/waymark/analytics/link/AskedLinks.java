package io.waymark.analytics.link;

import io.waymark.contract.internal.LinkRef;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A request's list of links. JSON can put a null in any place of it. */
final class AskedLinks {
    private AskedLinks() {}

    static <T> List<LinkRef> checked(@Nullable List<T> asked, int most, Function<T, LinkRef> toLink) {
        if (asked == null || asked.size() > most || asked.stream().anyMatch(Objects::isNull)) {
            throw new InvalidInputException(
                    "links", "Send a list of at most " + most + " links, each with a domain and a code.");
        }
        List<LinkRef> links = asked.stream().map(toLink).toList();
        for (LinkRef link : links) {
            Input.parameter("workspace", link.workspace()).key();
            Input.parameter("domain", link.domain()).key();
            Input.parameter("code", link.code()).key();
        }
        return links;
    }
}
