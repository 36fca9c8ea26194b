package io.waymark.create.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.waymark.core.input.BadParameterException;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A place in a list that is ordered by time, then by name. It stays right while rows are added. */
public record Cursor(Instant time, String name, String domain) {
    private static final Pattern TEXT = Pattern.compile("([0-9]{4}-[0-9T:.-]+Z) ([^ \\x00]*) ([^\\x00]+)");

    /** Null, or an empty text, is the start. */
    public static @Nullable Cursor decode(@Nullable String encoded) {
        if (encoded == null || encoded.isEmpty()) {
            return null;
        }
        try {
            Matcher parts = TEXT.matcher(new String(Base64.getUrlDecoder().decode(encoded), UTF_8));
            if (!parts.matches()) {
                throw notOurs();
            }
            return new Cursor(Instant.parse(parts.group(1)), parts.group(3), parts.group(2));
        } catch (IllegalArgumentException | DateTimeException unreadable) {
            throw notOurs();
        }
    }

    @Override
    public String toString() {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString((time + " " + domain + " " + name).getBytes(UTF_8));
    }

    private static BadParameterException notOurs() {
        return new BadParameterException("cursor", "This is not a nextCursor that a list gave.");
    }
}
