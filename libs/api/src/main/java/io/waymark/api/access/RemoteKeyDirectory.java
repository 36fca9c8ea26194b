package io.waymark.api.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.Comparators;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import io.quarkus.arc.DefaultBean;
import io.smallrye.mutiny.Uni;
import io.waymark.api.internal.InternalClient;
import io.waymark.api.internal.InternalClients;
import io.waymark.core.policy.Plan;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Asks the create service about a key, and keeps the answer for less than the revocation deadline. */
@Singleton
@DefaultBean
final class RemoteKeyDirectory implements KeyDirectory {
    private static final Duration LONGEST_KEPT = Duration.ofSeconds(10);
    private static final int MOST_KEYS = 10_000;

    private final InternalClient create;
    private final AsyncCache<HashCode, KeyGrant.Answer> answers;

    RemoteKeyDirectory(InternalClients clients, Plan plan) {
        create = clients.create();
        answers = Caffeine.newBuilder()
                .maximumSize(MOST_KEYS)
                .expireAfterWrite(Comparators.min(
                        LONGEST_KEPT, plan.policy().revocationDeadline().dividedBy(2)))
                .buildAsync();
    }

    @Override
    public Uni<Optional<KeyGrant>> find(String key) {
        return Uni.createFrom()
                // A copy, so that one request's cancellation doesn't fail others that wait for the same answer.
                .completionStage(
                        () -> answers.get(Hashing.sha256().hashString(key, UTF_8), (hash, executor) -> ask(key))
                                .copy())
                .map(answer -> Optional.ofNullable(answer.grant()));
    }

    private CompletableFuture<KeyGrant.Answer> ask(String key) {
        return create.sendAsync(
                "POST", "/internal/v1/keys/introspect", new KeyGrant.Question(key), KeyGrant.Answer.class);
    }
}
