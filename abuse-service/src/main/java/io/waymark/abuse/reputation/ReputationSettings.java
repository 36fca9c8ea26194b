package io.waymark.abuse.reputation;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Watching our own short domains from outside. */
@ConfigMapping(prefix = "waymark.reputation")
public interface ReputationSettings {
    /** The DNS lists to ask: any of {@code spamhaus}, {@code surbl} and {@code uribl}. None by default; each has its terms. */
    Optional<Set<DnsList>> lists();

    /** Another zone for a list, by its name, as a paid account gives you. It may hold a key: it is never logged or shown. */
    Map<String, String> zones();

    /** The resolver, as {@code host} or {@code host:port}; by default the system's. The lists refuse large public ones. */
    Optional<String> resolver();

    /** How often each domain is checked. */
    @WithDefault("6h")
    Duration interval();

    /** Lets a mail system forward bounces by sending this in {@code Waymark-Bounce-Token}. Without it only moderators can. */
    Optional<String> bounceToken();
}
