package io.waymark.core.click;

import com.google.common.collect.ImmutableSet;
import java.util.Set;

/** A {@link ClickHandler} has taken every record but these, which it never will. */
public final class RefusedBatchesException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final ImmutableSet<Integer> positions;

    public RefusedBatchesException(Set<Integer> positions) {
        super(positions.size() + " batches of clicks were refused");
        this.positions = ImmutableSet.copyOf(positions);
    }

    public Set<Integer> positions() {
        return positions;
    }
}
