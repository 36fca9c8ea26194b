package io.waymark.core.code;

import java.util.random.RandomGenerator;

/** The symbols of generated codes. */
public final class Base62 {
    public static final String ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    public static final int RADIX = 62;

    private Base62() {}

    /** A number that is not negative, padded with zeros to at least {@code length} symbols. */
    public static String encode(long value, int length) {
        if (value < 0) {
            throw new IllegalArgumentException("A code's number can't be negative: " + value);
        }
        StringBuilder reversed = new StringBuilder(length);
        for (long rest = value; rest > 0 || reversed.length() < Math.max(length, 1); rest /= RADIX) {
            reversed.append(ALPHABET.charAt((int) (rest % RADIX)));
        }
        return reversed.reverse().toString();
    }

    /** A code drawn evenly from all those of this length. */
    public static String random(RandomGenerator random, int length) {
        StringBuilder code = new StringBuilder(length);
        // Few calls, because each one to a secure generator takes a lock and a digest.
        byte[] draws = new byte[length + 2];
        while (code.length() < length) {
            random.nextBytes(draws);
            for (byte draw : draws) {
                int symbol = draw & 63;
                if (symbol < RADIX && code.length() < length) {
                    code.append(ALPHABET.charAt(symbol));
                }
            }
        }
        return code.toString();
    }

    /** How many codes have this length. */
    public static double space(int length) {
        return Math.pow(RADIX, length);
    }
}
