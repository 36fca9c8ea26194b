package io.waymark.create.workspace.limit;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** How many links may be made. The limits count links, not requests, and don't apply to the unlimited role. */
@ConfigMapping(prefix = "waymark.limits")
public interface LimitSettings {
    /** Links a day for a workspace that an operator has given no limit of its own. All anonymous creators share one. */
    @WithDefault("100000")
    long workspaceLinks();

    /** How many teams one person may make. Their links count against that person's daily limit. */
    @WithDefault("10")
    int teams();

    /** Links a day from one IPv4 address or IPv6 /64, over all workspaces. It curbs someone who opens many accounts. */
    @WithDefault("500000")
    long sourceLinks();

    /** Links a day from one source with no login. People behind one address share it. */
    @WithDefault("200")
    long anonymousLinks();
}
