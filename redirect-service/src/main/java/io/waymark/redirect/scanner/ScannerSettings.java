package io.waymark.redirect.scanner;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.List;
import java.util.Optional;

/** What happens to a source, an IPv4 address or an IPv6 /64, that guesses at codes. Each replica counts for itself. */
@ConfigMapping(prefix = "waymark.scanners")
public interface ScannerSettings {
    /** How many different unknown codes a source may ask for in a minute before it counts as scanning. */
    @WithDefault("100")
    int missesPerMinute();

    /** How many unknown codes a minute are still looked up for a scanning source. A faster scan keeps out people who share its address. */
    @WithDefault("600")
    int tricklePerMinute();

    /** Addresses and CIDR ranges that are never limited, such as a carrier's gateways. */
    Optional<List<String>> exempt();
}
