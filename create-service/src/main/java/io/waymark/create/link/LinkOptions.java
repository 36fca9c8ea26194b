package io.waymark.create.link;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.waymark.contract.link.LinkPatch;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.BehaviourBuilder;
import io.waymark.core.link.BehaviourCheck;
import io.waymark.core.link.LinkBuilder;
import io.waymark.core.link.QueryClash;
import io.waymark.create.destination.CheckedDestination;
import io.waymark.platform.PasswordHasher;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks and sets the fields that a new link and an edit share. */
@Singleton
public final class LinkOptions {
    private static final int PASSWORD_COST = 10;
    private static final int LONGEST_PASSWORD = 128;
    private static final int MOST_PASSWORDS = 100;

    /** The results of the slow work, by the text that was sent. */
    public record Prepared(Map<String, CheckedDestination> destinations, Map<String, String> passwordHashes) {}

    private final PasswordHasher hasher = new PasswordHasher("new-link-passwords", 64);
    private final SecureRandom random = new SecureRandom();
    private final Lifetimes lifetimes;
    private final Vertx vertx;

    LinkOptions(Lifetimes lifetimes, Vertx vertx) {
        this.lifetimes = lifetimes;
        this.vertx = vertx;
    }

    /** One at a time, so that a batch takes turns with other requests. */
    public Uni<Map<String, String>> hash(Stream<@Nullable String> passwords) {
        List<String> distinct = passwords.filter(Objects::nonNull).distinct().toList();
        if (distinct.size() > MOST_PASSWORDS) {
            throw ProblemType.TOO_LARGE
                    .at(
                            "links",
                            "A batch can set " + MOST_PASSWORDS
                                    + " different passwords, since each takes time to hash.")
                    .exception();
        }
        return Multi.createFrom()
                .iterable(distinct)
                .onItem()
                .transformToUniAndConcatenate(password -> Uni.createFrom()
                        .completionStage(() -> Future.fromCompletionStage(
                                        hasher.hash(password, PASSWORD_COST), vertx.getOrCreateContext())
                                .toCompletionStage())
                        .map(hash -> Map.entry(password, hash)))
                .collect()
                .asMap(Map.Entry::getKey, Map.Entry::getValue)
                .onFailure(RejectedExecutionException.class)
                .transform(full -> ProblemType.UNAVAILABLE
                        .with("Too many passwords are being set at once.")
                        .retryAfter(Duration.ofSeconds(5)));
    }

    /** A field that is null takes its default, and one that was not {@code sent} stays as it is. */
    public LinkBuilder apply(
            LinkBuilder link, LinkPatch given, Predicate<String> sent, Prepared prepared, Instant now) {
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
        Behaviour before = link.behaviour();
        Behaviour next = BehaviourCheck.of(behaviour(before, given, sent, prepared))
                .mapDestinations((field, url) -> {
                    CheckedDestination checked = prepared.destinations().get(url);
                    if (checked != null && checked.unscanned()) {
                        link.unscannedSince(now);
                    }
                    return checked == null ? url : checked.hrefAs(field);
                });
        if (!next.equals(before)) {
            lifetimes.requireKeepable(next);
        }
        Instant startsAt = next.startsAt();
        Instant expiresAt = link.expiresAt();
        if (startsAt != null
                && expiresAt != null
                && !startsAt.isBefore(expiresAt)
                && (given.startsAt() != null || given.expiresAt() != null)) {
            throw new InvalidInputException("startsAt", "The link would expire before it starts.");
        }
        return link.behaviour(next);
    }

    private Behaviour behaviour(Behaviour before, LinkPatch given, Predicate<String> sent, Prepared prepared) {
        BehaviourBuilder next = before.toBuilder();
        if (sent.test("forwardQuery")) {
            next.forwardQuery(requireNonNullElse(given.forwardQuery(), false));
        }
        if (sent.test("onQueryClash")) {
            next.onQueryClash(QueryClash.parse(given.onQueryClash()));
        }
        if (sent.test("forwardPath")) {
            next.forwardPath(requireNonNullElse(given.forwardPath(), false));
        }
        if (sent.test("trackConversions")) {
            next.trackConversions(requireNonNullElse(given.trackConversions(), false));
        }
        if (sent.test("rules")) {
            next.rules(requireNonNullElse(given.rules(), List.of()));
        }
        if (sent.test("split")) {
            next.split(requireNonNullElse(given.split(), List.of()));
        }
        if (before.splitKey() == 0 && !next.split().isEmpty()) {
            next.splitKey(random.nextLong());
        }
        if (sent.test("startsAt")) {
            next.startsAt(Input.field("startsAt", given.startsAt()).time());
        }
        if (sent.test("password")) {
            next.passwordHash(
                    given.password() == null ? null : prepared.passwordHashes().get(checkedPassword(given.password())));
        }
        if (sent.test("maxClicks")) {
            next.maxClicks(given.maxClicks());
        }
        if (sent.test("fallbackUrl")) {
            next.fallbackUrl(given.fallbackUrl());
        }
        return next.build();
    }

    /** As it was typed. A refusal never quotes it. */
    public static String checkedPassword(String password) {
        if (password.isBlank()
                || password.length() > LONGEST_PASSWORD
                || CharMatcher.javaIsoControl().matchesAnyOf(password)) {
            throw new InvalidInputException(
                    "password", "Give 1 to " + LONGEST_PASSWORD + " characters on one line, or null for no password.");
        }
        return password;
    }
}
