package io.waymark.create.link.code;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.List;
import java.util.Optional;

/** How codes are made. The strategy itself is part of the policy. */
@ConfigMapping(prefix = "waymark.codes")
interface CodeSettings {
    /** The length to start from, 1 to 20. Codes grow from it by themselves and never shrink. */
    @WithDefault("7")
    int length();

    /** The share of drawn codes that may be taken already before codes grow by one. Each costs a retry. */
    @WithDefault("0.01")
    double collisionThreshold();

    /** How many codes the {@code pool} strategy keeps ready. */
    @WithDefault("100000")
    int poolSize();

    /** Words that nobody may choose as a code, beside the built-in ones. Links that have one already keep it. */
    Optional<List<String>> reserved();
}
