package io.waymark.core.policy;

import java.util.List;
import java.util.stream.Collectors;

/** The policy can't be read, or can't keep its promises. The message has a line for each conflict. */
public final class UnsafePolicyException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnsafePolicyException(List<Conflict> conflicts) {
        super(
                conflicts.stream()
                        .map(Conflict::describe)
                        .collect(Collectors.joining("\n", "The policy is unsafe.\n", "")),
                null,
                false,
                false);
    }
}
