package io.waymark.platform.location;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithName;
import java.nio.file.Path;
import java.util.Optional;

/** Where a visitor's place comes from, for stats and for rules. Give every service the same. */
@ConfigMapping(prefix = "waymark")
public interface LocationSettings {
    /** A MaxMind-format file of countries or cities, read again when it changes. Without it, the country is a trusted CDN's word or unknown. */
    @WithName("geoip.database")
    Optional<Path> geoipDatabase();

    /** A header with the visitor's country, such as {@code CF-IPCountry}. It is believed only from a trusted proxy. */
    @WithName("clicks.country-header")
    Optional<String> countryHeader();
}
