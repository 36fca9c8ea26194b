package io.waymark.create.link;

import static java.util.Objects.requireNonNullElse;

import io.waymark.contract.link.LinkPatch;
import io.waymark.core.input.Input;
import io.waymark.core.link.BehaviourBuilder;
import io.waymark.core.link.LinkBuilder;
import io.waymark.core.link.QueryClash;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.function.Predicate;

/** Checks and sets the fields that a new link and an edit share. */
@Singleton
public final class LinkOptions {
    private final Lifetimes lifetimes;

    LinkOptions(Lifetimes lifetimes) {
        this.lifetimes = lifetimes;
    }

    /** A field that is null takes its default, and one that was not {@code sent} stays as it is. */
    public LinkBuilder apply(LinkBuilder link, LinkPatch given, Predicate<String> sent, Instant now) {
        if (sent.test("title")) {
            link.title(LinkFields.title(given.title()));
        }
        if (sent.test("tags")) {
            link.tags(LinkFields.tags(given.tags()));
        }
        if (sent.test("expiresAt")) {
            link.expiresAt(
                    lifetimes.expiry(Input.field("expiresAt", given.expiresAt()).futureTime(now), now));
        }
        BehaviourBuilder behaviour = link.behaviour().toBuilder();
        if (sent.test("forwardQuery")) {
            behaviour.forwardQuery(requireNonNullElse(given.forwardQuery(), false));
        }
        if (sent.test("onQueryClash")) {
            behaviour.onQueryClash(QueryClash.parse(given.onQueryClash()));
        }
        return link.behaviour(behaviour.build());
    }
}
