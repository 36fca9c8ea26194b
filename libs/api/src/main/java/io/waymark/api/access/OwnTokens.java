package io.waymark.api.access;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.Lists;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.waymark.contract.internal.TokenKeyApi;
import io.waymark.contract.internal.TokenKeyApi.TokenKey;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.policy.Plan;
import jakarta.enterprise.context.ApplicationScoped;
import java.security.PublicKey;
import java.time.Clock;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jose4j.keys.EdDsaKeyUtil;
import org.jose4j.lang.JoseException;
import org.jspecify.annotations.Nullable;

/** Checks Waymark's own tokens. It asks for the key every few seconds, and keeps the last one while it gets no answer. */
@ApplicationScoped
class OwnTokens {
    private static final Duration WAIT_FOR_A_NEWER_KEY = Duration.ofSeconds(1);
    private static final int MOST_VERIFIED = 1_000;

    private record Signed(String jwt, List<String> publicKeys) {}

    private final TokenKeyApi signer;
    private final Vertx vertx;
    private final Clock clock;
    private final AsyncLoadingCache<Class<TokenKey>, TokenKey> current;

    /** Checking a signature takes a millisecond of an event loop. */
    private final Cache<Signed, OwnToken> verified =
            Caffeine.newBuilder().maximumSize(MOST_VERIFIED).build();

    private volatile @Nullable TokenKey last;

    OwnTokens(TokenKeyApi signer, Vertx vertx, Clock clock, Plan plan) {
        this.signer = signer;
        this.vertx = vertx;
        this.clock = clock;
        // On the cache's executor, so that the question shares no database session with the request that raised it.
        this.current = Caffeine.newBuilder()
                .expireAfterWrite(plan.accessCacheLife())
                .buildAsync((only, executor) -> CompletableFuture.completedFuture(only)
                        .thenComposeAsync(unused -> ask().subscribeAsCompletionStage(), executor));
    }

    Uni<Person> bearerOf(String jwt) {
        Context request = vertx.getOrCreateContext();
        return Uni.createFrom()
                .completionStage(() -> Future.fromCompletionStage(current.get(TokenKey.class), request)
                        .toCompletionStage())
                .map(key -> check(jwt, key));
    }

    private Uni<TokenKey> ask() {
        Uni<TokenKey> answer = signer.current().invoke(key -> last = key);
        TokenKey known = last;
        return known == null
                ? answer
                : answer.ifNoItem()
                        .after(WAIT_FOR_A_NEWER_KEY)
                        .fail()
                        .onFailure()
                        .recoverWithItem(known);
    }

    private Person check(String jwt, TokenKey key) {
        OwnToken token = verified.get(
                new Signed(jwt, key.publicKeys()),
                unseen -> OwnToken.verify(jwt, Lists.transform(key.publicKeys(), OwnTokens::decode), clock.instant()));
        if (!token.expiresAt().isAfter(clock.instant())) {
            throw ProblemException.unauthenticated(OwnToken.EXPIRED);
        }
        Long revision = token.trialRevision();
        if (revision != null
                && revision < key.trialRevisions().getOrDefault(token.person().subject(), Long.MAX_VALUE)) {
            throw ProblemException.unauthenticated(
                    "The trial user has been changed or deactivated since this token was made.");
        }
        return token.person();
    }

    private static PublicKey decode(String key) {
        try {
            return new EdDsaKeyUtil().publicKey(Base64.getDecoder().decode(key), EdDsaKeyUtil.ED25519);
        } catch (JoseException failure) {
            throw new IllegalStateException("The create service's public key can't be read.", failure);
        }
    }
}
