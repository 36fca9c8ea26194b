package io.waymark.redirect.guard;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.waymark.core.agent.AgentRules;
import io.waymark.core.agent.Kind;
import io.waymark.core.link.LinkName;
import io.waymark.mapping.ClickLimits;
import io.waymark.platform.BoundedThreads;
import io.waymark.platform.WorkspaceSlots;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;

/** What a link with a click limit needs, none of which may run on an event loop. Each call fails if too many are waiting. */
@Singleton
public final class LimitedLinks {
    private static final int MOST_WAITING = 1_024;
    private static final int MOST_AGENTS = 5_000;

    private final WorkspaceSlots slots = new WorkspaceSlots(MOST_WAITING);
    private final AsyncLoadingCache<String, Boolean> people = Caffeine.newBuilder()
            .executor(BoundedThreads.of("user-agents", 1, 2 * MOST_WAITING))
            .maximumSize(MOST_AGENTS)
            .buildAsync(userAgent -> AgentRules.BUILT_IN.kindOf(userAgent) == Kind.PERSON);
    private final ClickLimits counts;

    LimitedLinks(ClickLimits counts) {
        this.counts = counts;
    }

    public CompletableFuture<Boolean> isPerson(String workspace, String userAgent) {
        return slots.run(workspace, () -> people.get(userAgent));
    }

    /** False if none is left. */
    public CompletableFuture<Boolean> takeClick(String workspace, LinkName link) {
        return slots.run(workspace, () -> counts.take(link));
    }
}
