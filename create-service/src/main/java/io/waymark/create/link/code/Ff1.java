package io.waymark.create.link.code;

import org.bouncycastle.crypto.fpe.FPEFF1Engine;
import org.bouncycastle.crypto.params.FPEParameters;
import org.bouncycastle.crypto.params.KeyParameter;

/** NIST's FF1: a keyed permutation of the texts of each length over an alphabet. For one thread at a time. */
final class Ff1 {
    /** FF1 needs a million texts or more, and 62 to the third is fewer. */
    static final int SHORTEST_IN_BASE62 = 4;

    private final FPEFF1Engine engine = new FPEFF1Engine();
    private final String alphabet;

    Ff1(byte[] key, String alphabet, byte[] tweak) {
        this.alphabet = alphabet;
        engine.init(true, new FPEParameters(new KeyParameter(key), alphabet.length(), tweak));
    }

    String encrypt(String text) {
        byte[] digits = new byte[text.length()];
        for (int i = 0; i < digits.length; i++) {
            digits[i] = (byte) alphabet.indexOf(text.charAt(i));
        }
        byte[] encrypted = new byte[digits.length];
        engine.processBlock(digits, 0, digits.length, encrypted, 0);
        StringBuilder spelled = new StringBuilder(encrypted.length);
        for (byte digit : encrypted) {
            spelled.append(alphabet.charAt(digit));
        }
        return spelled.toString();
    }
}
