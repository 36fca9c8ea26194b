package io.waymark.platform;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;

/** Bounds the work that is under way, and leaves half of it to other workspaces. */
public final class WorkspaceSlots {
    private final int most;
    private final Multiset<String> held = HashMultiset.create();

    public WorkspaceSlots(int most) {
        this.most = most;
    }

    /** Fails at once if there is no room. */
    public <T> CompletableFuture<T> run(String workspace, Supplier<CompletableFuture<T>> work) {
        if (!acquire(workspace)) {
            return CompletableFuture.failedFuture(new RejectedExecutionException("Too much work is waiting"));
        }
        return CompletableFuture.completedFuture(work)
                .thenCompose(Supplier::get)
                .whenComplete((result, failure) -> release(workspace));
    }

    private synchronized boolean acquire(String workspace) {
        return held.count(workspace) < most - held.size() && held.add(workspace);
    }

    private synchronized void release(String workspace) {
        held.remove(workspace);
    }
}
