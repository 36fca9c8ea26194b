package io.waymark.core.net;

import com.google.common.collect.Comparators;
import com.google.common.math.LongMath;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** How long to wait before calling an outside service again. */
public final class RetryDelays {
    /** A server's mistake must not stop our calls for good. */
    private static final Duration LONGEST_RETRY_AFTER = Duration.ofDays(1);

    private RetryDelays() {}

    /** {@code first} after one failure, doubled with each further one, up to {@code longest}. */
    public static Duration backoff(Duration first, Duration longest, int failures) {
        long factor = LongMath.saturatedPow(2, Math.max(0, failures - 1));
        return Comparators.min(Duration.ofMillis(LongMath.saturatedMultiply(first.toMillis(), factor)), longest);
    }

    /** The wait that a {@code Retry-After} header asks for, up to a day. Null if it is absent or unreadable. */
    public static @Nullable Duration retryAfter(@Nullable String header, Instant now) {
        if (header == null) {
            return null;
        }
        String value = header.strip();
        if (value.matches("[0-9]+")) {
            return Duration.ofSeconds(new BigInteger(value)
                    .min(BigInteger.valueOf(LONGEST_RETRY_AFTER.toSeconds()))
                    .longValue());
        }
        try {
            Duration wait = Duration.between(now, DateTimeFormatter.RFC_1123_DATE_TIME.parse(value, Instant::from));
            return wait.isNegative() ? Duration.ZERO : Comparators.min(wait, LONGEST_RETRY_AFTER);
        } catch (DateTimeParseException unreadable) {
            return null;
        }
    }
}
