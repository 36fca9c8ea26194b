package io.waymark.console.viewer;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Whoever guesses the session key can read every session's tokens, so a short one stops the start. */
@Singleton
final class SessionKeyCheck {
    private static final int SHORTEST = 32;

    void refuseShortKey(@Observes StartupEvent start, ConsoleSettings settings) {
        if (settings.sessionKey().length() < SHORTEST) {
            throw new IllegalStateException("WAYMARK_CONSOLE_SESSION_KEY needs " + SHORTEST
                    + " characters or more. Make one with: openssl rand -hex 32");
        }
    }
}
