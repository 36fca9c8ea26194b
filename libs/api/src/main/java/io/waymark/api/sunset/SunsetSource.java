package io.waymark.api.sunset;

import io.smallrye.mutiny.Uni;
import io.waymark.core.policy.Sunset;

/** Where a service learns of the sunset. The create service reads its own tables, and the others ask it. */
public interface SunsetSource {
    Uni<Sunset> read();
}
