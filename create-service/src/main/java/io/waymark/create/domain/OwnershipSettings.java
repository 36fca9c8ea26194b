package io.waymark.create.domain;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** How custom domains are proved, rechecked and given up. */
@ConfigMapping(prefix = "waymark.domains")
interface OwnershipSettings {
    /** The DNS servers to ask, each an address with an optional port. Without them, the system's are asked. */
    Optional<List<String>> resolvers();

    /** The host name that customers point their domains at. Without it, the default short domain. */
    Optional<String> target();

    /**
     * The addresses and CIDR ranges that serve short links. Without them, the target's present addresses count, which
     * can mistake a domain for gone behind a load balancer whose addresses change.
     */
    Optional<List<String>> addresses();

    /** How soon DNS is asked again about a new claim, a lapsed domain or one being given up. */
    @WithDefault("1m")
    Duration checkInterval();

    /** How often a verified domain's TXT record is looked for again. A lapse goes unnoticed for this long. */
    @WithDefault("6h")
    Duration recheckInterval();

    /** How long DNS must show that a domain has left before it is released. Other resolvers still hold the old answer. */
    @WithDefault("1h")
    Duration releaseDelay();
}
