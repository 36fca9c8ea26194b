package io.waymark.platform;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Where this installation is reached, and through what. */
@ConfigMapping(prefix = "waymark")
public interface SiteSettings {
    /** The public base URL of the default short domain, such as {@code https://go.example}. */
    URI shortUrl();

    /** The public base URL of the console and the API. It belongs on another registrable domain than any short link. */
    URI consoleUrl();

    /** Lets an {@code internal} installation keep the console on a short domain's registrable domain. */
    @WithDefault("false")
    boolean allowConsoleOnShortDomain();

    /** Addresses and CIDR ranges whose {@code X-Forwarded-For} is believed. Without them a proxy counts as the visitor. */
    Optional<List<String>> trustedProxies();

    /** Schemes that a destination may have beside http, https, mailto, tel and sms. */
    Optional<Set<String>> extraSchemes();

    /** A folder that belongs to this replica alone. */
    @WithDefault("data")
    Path dataDir();

    /** A folder of templates that replace the pages which visitors see. */
    Optional<Path> pagesDir();

    /** Begins the name of each Kafka topic and consumer group, so that installations can share a cluster. */
    @WithName("kafka.prefix")
    @WithDefault("waymark")
    String kafkaPrefix();

    /** Begins the name of each Redis key and channel, so that installations can share a server. */
    @WithName("redis.prefix")
    @WithDefault("waymark")
    String redisPrefix();
}
