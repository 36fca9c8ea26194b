package io.waymark.core.capacity;

import io.waymark.core.code.Base62;
import io.waymark.core.policy.Policy;

/**
 * How easily a stranger finds a link by trying codes.
 *
 * @param codeLength what new codes have grown to by then
 * @param chance that one guessed code is a link, from 0 to 1
 */
public record Guessing(int codeLength, double chance) {
    /** Where links may be private, a guess hits less often than once in this many. */
    private static final double GUESSES_PER_HIT = 1e6;

    /** By default, codes grow before more than this share of drawn ones is taken. */
    private static final double MOST_COLLISIONS = 0.01;

    public static Guessing of(Policy policy, int startLength, long links) {
        boolean counts = policy.codeStrategy() == Policy.CodeStrategy.COUNTER
                || policy.codeStrategy() == Policy.CodeStrategy.ENCRYPTED_COUNTER;
        double fullest = counts ? 1 : MOST_COLLISIONS;
        int length = Math.max(
                startLength, policy.privateLinks() ? unguessableLength(links) : lengthHolding(links / fullest));
        // Next to any counter's code lies another.
        return new Guessing(
                length, policy.codeStrategy() == Policy.CodeStrategy.COUNTER ? 1 : links / Base62.space(length));
    }

    /** The shortest length at which this many links stay private. */
    public static int unguessableLength(long links) {
        return lengthHolding(links * GUESSES_PER_HIT);
    }

    private static int lengthHolding(double codes) {
        int length = 1;
        while (codes > Base62.space(length)) {
            length++;
        }
        return length;
    }
}
