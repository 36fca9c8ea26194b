package io.waymark.create.listing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Ints;
import io.waymark.api.problem.ProblemException;
import io.waymark.api.problem.ProblemType;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A place in a list that is ordered by time, then by name. It stays right while rows are added. */
public record Cursor(Instant time, String name, String domain) {
    private static final int LARGEST_PAGE = 1_000;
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

    /** The {@code limit} parameter that goes with a cursor. */
    public static int pageSize(String limit) {
        Integer size = Ints.tryParse(limit);
        if (size == null || size < 1 || size > LARGEST_PAGE) {
            throw ProblemType.BAD_PARAMETER
                    .at("limit", "Use a whole number from 1 to " + LARGEST_PAGE + ".")
                    .exception();
        }
        return size;
    }

    public String encode() {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString((time + " " + domain + " " + name).getBytes(UTF_8));
    }

    private static ProblemException notOurs() {
        return ProblemType.BAD_PARAMETER
                .at("cursor", "This is not a nextCursor that a list gave.")
                .exception();
    }
}
