package io.waymark.api.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.internal.KeyLookupApi;
import io.waymark.contract.internal.KeyLookupApi.KeyAnswer;
import io.waymark.contract.internal.KeyLookupApi.KeyQuestion;
import io.waymark.core.policy.Plan;

/** Keeps the create service's answers about keys for less than the revocation deadline. */
final class KeyCache {
    private static final int MOST_KEYS = 10_000;

    private final KeyLookupApi keys;
    private final AsyncCache<HashCode, KeyAnswer> answers;

    KeyCache(KeyLookupApi keys, Plan plan) {
        this.keys = keys;
        answers = Caffeine.newBuilder()
                .maximumSize(MOST_KEYS)
                .expireAfterWrite(plan.accessCacheLife())
                .buildAsync();
    }

    Uni<KeyAnswer> introspect(KeyQuestion question) {
        HashCode hash = Hashing.sha256().hashString(question.key(), UTF_8);
        // A copy, so that one request's cancellation doesn't fail others that wait for the same answer.
        return Uni.createFrom()
                .completionStage(() -> answers.get(
                                hash,
                                (same, executor) -> keys.introspect(question).subscribeAsCompletionStage())
                        .copy());
    }
}
