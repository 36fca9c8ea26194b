package io.waymark.analytics.history;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** Visits that come from another shortener. */
@ConfigMapping(prefix = "waymark.stats")
interface HistorySettings {
    /** How many visits a workspace may import in a UTC day. */
    @WithDefault("5000000")
    long dailyImportedVisits();
}
