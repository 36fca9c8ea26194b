package io.waymark.create.workspace.limit;

import io.smallrye.mutiny.Uni;
import java.util.Optional;

/** Where replicas keep one count for a quota. */
public interface SharedCounts {
    /**
     * Empty if there is no shared count now. A negative amount gives back.
     *
     * @param atLeast what this replica knows to be used already
     */
    Uni<Optional<Usage>> count(String key, Quota quota, long amount, long atLeast);
}
