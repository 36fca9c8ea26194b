package io.waymark.contract.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.Locale;
import java.util.regex.Pattern;

/** How the command and the console agree on a login without the server keeping anything until it is confirmed. */
public final class LoginCode {
    public static final String PAGE = "/command-login";
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");

    private LoginCode() {}

    /** A secret is 256 random bits, so a fast hash is as safe as a slow one. */
    public static String hashOf(String secret) {
        return Hashing.sha256().hashString(secret, UTF_8).toString();
    }

    public static boolean isHash(String text) {
        return HASH.matcher(text).matches();
    }

    /** What both show, for a person to compare. */
    public static String shown(String hash) {
        return (hash.substring(0, 4) + "-" + hash.substring(4, 8)).toUpperCase(Locale.ROOT);
    }
}
