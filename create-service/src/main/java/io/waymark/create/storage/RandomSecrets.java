package io.waymark.create.storage;

import io.waymark.core.code.Base62;
import java.security.SecureRandom;

/** Makes the text of sessions, keys, invitations and the like. */
public final class RandomSecrets {
    /** 256 bits, so a fast hash of one is as safe as a slow one. */
    private static final int SYMBOLS = 43;

    private static final SecureRandom RANDOM = new SecureRandom();

    private RandomSecrets() {}

    public static String next() {
        return Base62.random(RANDOM, SYMBOLS);
    }
}
