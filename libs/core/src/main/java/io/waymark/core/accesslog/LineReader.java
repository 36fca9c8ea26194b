package io.waymark.core.accesslog;

import org.jspecify.annotations.Nullable;

/** Reads the lines of one log file, in order. */
public interface LineReader {
    /** Null for a line that is no request, such as a header. Throws {@link InvalidInputException} if it is unreadable. */
    @Nullable
    LoggedRequest read(String line);
}
