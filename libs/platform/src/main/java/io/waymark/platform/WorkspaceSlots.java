package io.waymark.platform;

import io.waymark.platform.admission.FairLimit;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;

/** Bounds the work that is under way, and leaves half of it to other workspaces. */
public final class WorkspaceSlots {
    private final FairLimit slots;

    public WorkspaceSlots(int most) {
        this.slots = new FairLimit(most, most);
    }

    /** Fails at once if there is no room. */
    public <T> CompletableFuture<T> run(String workspace, Supplier<CompletableFuture<T>> work) {
        if (!slots.tryAcquire(workspace, 1)) {
            return CompletableFuture.failedFuture(new RejectedExecutionException("Too much work is waiting"));
        }
        return CompletableFuture.completedFuture(work)
                .thenCompose(Supplier::get)
                .whenComplete((result, failure) -> slots.release(workspace, 1));
    }
}
