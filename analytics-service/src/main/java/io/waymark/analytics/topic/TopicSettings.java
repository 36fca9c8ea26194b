package io.waymark.analytics.topic;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** How the clicks topic is made and read. */
@ConfigMapping(prefix = "waymark.stats")
public interface TopicSettings {
    /** The partitions of the clicks topic, if it has to be created. No more consumers than this can share the work. */
    @WithDefault("6")
    int partitions();

    /** The consumers in each replica. More drain a backlog sooner, given the cores here and in the database. */
    @WithDefault("1")
    int consumers();
}
