package io.waymark.analytics.retention;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;

/** How long what describes single visitors is kept. */
@ConfigMapping(prefix = "waymark.stats")
public interface RetentionSettings {
    /** How long raw events, with truncated addresses, are kept. Only they can be recounted, and no older click is accepted. */
    @WithDefault("30d")
    Duration rawRetention();

    /** How long the clicks topic, with full addresses, is kept. Analytics can be down this long without losing a click. */
    @WithDefault("3d")
    Duration topicRetention();
}
