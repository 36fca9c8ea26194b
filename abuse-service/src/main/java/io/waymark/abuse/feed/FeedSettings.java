package io.waymark.abuse.feed;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.Map;

/** Threat feeds. None is fetched unless it is named here. */
@ConfigMapping(prefix = "waymark")
public interface FeedSettings {
    /** The feeds, each under a one-word name of your choice, which owners see as the reason for a takedown. */
    Map<String, Feed> feeds();

    /** One feed. */
    interface Feed {
        /** An http or https URL, or the path of a file. It may hold a key: it is never logged or shown. */
        String source();

        /** {@code urlhaus}, {@code openphish}, {@code phishtank}, {@code hosts} or {@code domains}. */
        FeedFormat format();

        /** How often to fetch it, whatever the number of replicas. Keep to the feed's terms. */
        @WithDefault("1h")
        Duration interval();
    }
}
