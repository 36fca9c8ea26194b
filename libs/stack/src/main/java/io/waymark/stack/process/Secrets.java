package io.waymark.stack.process;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;

/** The passwords and keys of a folder. Each is 256 random bits in hex, made when it is first asked for. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Remembered values;

    public Secrets(Folder folder) {
        values = new Remembered(folder.root().resolve("secrets.properties"));
    }

    public String get(String name) {
        return values.get(name, () -> randomHex(32));
    }

    public Path file() {
        return values.file();
    }

    public static String randomHex(int bytes) {
        byte[] random = new byte[bytes];
        RANDOM.nextBytes(random);
        return HexFormat.of().formatHex(random);
    }
}
