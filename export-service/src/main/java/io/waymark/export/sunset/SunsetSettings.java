package io.waymark.export.sunset;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;

/** How the sunset proceeds. */
@ConfigMapping(prefix = "waymark.sunset")
public interface SunsetSettings {
    /** The least time that a retired link shows its notice page. Shorter gives rare visitors less chance to save the address. */
    @WithDefault("30d")
    Duration shortestNotice();

    /** How often to look whether an announced stage is due. A stage begins up to this much after its date. */
    @WithDefault("10s")
    Duration checkEvery();
}
