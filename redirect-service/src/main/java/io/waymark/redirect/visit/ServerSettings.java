package io.waymark.redirect.visit;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.time.Duration;
import java.util.OptionalInt;

/** The port that visitors reach. */
@ConfigMapping(prefix = "waymark")
public interface ServerSettings {
    /** The address that a service listens on. */
    @WithName("http.host")
    @WithDefault("127.0.0.1")
    String host();

    /** The port of a service's routes. Health and metrics are on the management port. */
    @WithName("http.port")
    @WithDefault("8080")
    int port();

    /** How many threads answer visitors; by default, one for each processor, up to four. Each has its own database connection. */
    @WithName("redirect.event-loops")
    OptionalInt eventLoops();

    /** How many connections may be open at once. Further ones are closed unanswered. */
    @WithName("redirect.most-connections")
    @WithDefault("20000")
    int mostConnections();

    /** How long the service keeps answering after SIGTERM, not ready and closing connections, so that proxies move on. */
    @WithName("redirect.drain-delay")
    @WithDefault("1s")
    Duration drainDelay();
}
