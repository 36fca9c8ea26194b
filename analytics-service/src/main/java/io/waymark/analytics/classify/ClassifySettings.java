package io.waymark.analytics.classify;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.nio.file.Path;
import java.util.Optional;

/** What is worked out about each click, and from which files. Each file is read again when it changes. */
@ConfigMapping(prefix = "waymark")
public interface ClassifySettings {

    /** A MaxMind-format file of networks. Without it, rules that name an ASN apply only if the GeoIP file has ASNs. */
    @WithName("geoip.asn-database")
    Optional<Path> asnDatabase();

    /** Counts clicks by city too. It says more about each visitor, and makes the hourly rollups larger. */
    @WithName("stats.cities")
    @WithDefault("false")
    boolean cities();

    /** A file of your own rules for telling people from machines, which are tried before the built-in ones. */
    @WithName("stats.rules-file")
    Optional<Path> rulesFile();
}
