package io.waymark.abuse.scan;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;

/** How links are checked after they are made. */
@ConfigMapping(prefix = "waymark.scan")
public interface ScanSettings {
    /** How often all links are checked even though no list has changed. */
    @WithDefault("24h")
    Duration interval();

    /** The most links that a rescan reads in a second. Lower spares the mapping database, and disables listed links later. */
    @WithDefault("500000")
    int linksPerSecond();

    /** How many clicks within a minute, seen by one replica, make a link be checked at once. */
    @WithDefault("100")
    int surgeClicks();

    /** How many links' clicks a replica remembers, for surges and for the reach of reports. Each takes about 300 bytes. */
    @WithDefault("100000")
    int watchedLinks();
}
