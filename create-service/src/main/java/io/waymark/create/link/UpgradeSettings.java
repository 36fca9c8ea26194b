package io.waymark.create.link;

import io.quarkus.arc.Unremovable;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** The switch for features that release 1.0 would get wrong. */
@ConfigMapping(prefix = "waymark.upgrade")
@Unremovable
interface UpgradeSettings {
    /**
     * Set it once no replica of release 1.0 runs. Until then, links can't use newer fields. It is stored when migrations
     * run, and can't be taken back. The local stack, Compose and the chart set it.
     */
    @WithDefault("false")
    boolean finished();
}
