package io.waymark.console.link;

import io.waymark.console.api.Api;
import io.waymark.console.page.Screen;
import io.waymark.contract.installation.InstallationApi;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** By when a change that was just made has passed through every cache. */
@Singleton
final class ChangeDeadline {
    private final Api api;
    private final Screen screen;
    private final Clock clock;

    ChangeDeadline(Api api, Screen screen, Clock clock) {
        this.api = api;
        this.screen = screen;
        this.clock = clock;
    }

    /** On the viewer's clock, rounded up. */
    String fromNow() {
        long seconds = api.of(InstallationApi.class).policy().revocation().deadlineSeconds();
        Instant by = clock.instant().plusSeconds(seconds + 1);
        return seconds < Duration.ofHours(1).toSeconds()
                ? screen.wording().timeOfDay(by)
                : screen.wording().time(by.plusSeconds(59));
    }
}
