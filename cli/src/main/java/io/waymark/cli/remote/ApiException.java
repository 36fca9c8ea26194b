package io.waymark.cli.remote;

import java.time.Duration;

/** A call that failed, with a message for the person at the terminal. */
public final class ApiException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Exit exit;
    private final Duration retryAfter;

    public ApiException(Exit exit, String message) {
        this(exit, message, Duration.ZERO);
    }

    ApiException(Exit exit, String message, Duration retryAfter) {
        super(message);
        this.exit = exit;
        this.retryAfter = retryAfter;
    }

    public Exit exit() {
        return exit;
    }

    /** Zero unless the server said how long to wait. */
    Duration retryAfter() {
        return retryAfter;
    }
}
