package io.waymark.abuse.report;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.OptionalInt;

/** Reports from the public. */
@ConfigMapping(prefix = "waymark.reports")
public interface ReportSettings {
    /** How many reports a minute each replica takes from one source: an IPv4 address or an IPv6 /64. */
    @WithDefault("20")
    int perMinute();

    /**
     * Disables a link once this many distinct sources have reported it, ahead of a moderator. Anyone with that many
     * addresses can then take down any link, so it is off unless set.
     */
    OptionalInt takedownThreshold();
}
