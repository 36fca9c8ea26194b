package io.waymark.create.importing;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** Limits on moving links in from a file. */
@ConfigMapping(prefix = "waymark.imports")
interface ImportSettings {
    /**
     * How many links a workspace may import in a day. It is apart from the limit on creation, and a way round it. Dry
     * runs have twice as many.
     */
    @WithDefault("200000")
    long dailyLinks();
}
