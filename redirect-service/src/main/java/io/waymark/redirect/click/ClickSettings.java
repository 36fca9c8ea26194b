package io.waymark.redirect.click;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;

/** How clicks leave the redirect service. */
@ConfigMapping(prefix = "waymark.clicks")
public interface ClickSettings {
    /** The most that a hard kill loses. Batches are written twice in this time; a longer one makes fewer, larger batches. */
    @WithDefault("100ms")
    Duration flushInterval();

    /** The disk that clicks may take while Kafka is down, in {@code spool} under the data folder. Later ones are lost. */
    @WithDefault("1G")
    MemorySize spoolSize();

    /** How long a stopping service keeps sending. What is left stays in the spool for the next start. */
    @WithDefault("5s")
    Duration drainTimeout();
}
