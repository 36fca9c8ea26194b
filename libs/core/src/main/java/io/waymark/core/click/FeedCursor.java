package io.waymark.core.click;

import io.waymark.core.input.BadParameterException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The next item to read of a workspace's clicks or link events.
 *
 * @param position of a batch: about when it was stored, in microseconds. So cursors stay good after a restore.
 * @param place in that batch
 */
public record FeedCursor(long position, int place) {
    public static final FeedCursor START = new FeedCursor(0, 0);

    private static final Pattern TEXT = Pattern.compile("(\\d{1,18})-(\\d{1,5})");

    public static FeedCursor at(Instant time) {
        return new FeedCursor(Math.max(1, TimeUnit.MILLISECONDS.toMicros(time.toEpochMilli())), 0);
    }

    /** Null, or an empty text, is the start. */
    public static FeedCursor parse(@Nullable String text) {
        if (text == null || text.isEmpty()) {
            return START;
        }
        Matcher parts = TEXT.matcher(text);
        if (!parts.matches()) {
            throw new BadParameterException("cursor", "This is not a nextCursor that the listing gave.");
        }
        return new FeedCursor(Long.parseLong(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    public Instant time() {
        return Instant.EPOCH.plus(position, ChronoUnit.MICROS);
    }

    public boolean isBefore(FeedCursor other) {
        return position < other.position || (position == other.position && place < other.place);
    }

    @Override
    public String toString() {
        return position + "-" + place;
    }
}
