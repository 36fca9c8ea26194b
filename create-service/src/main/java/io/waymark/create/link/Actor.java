package io.waymark.create.link;

import io.waymark.api.access.Caller;
import org.jspecify.annotations.Nullable;

/**
 * Who changes a link.
 *
 * @param workspace an owner's, whom a sunset or a suspension restricts; null for Waymark itself and its moderators
 */
public record Actor(String name, @Nullable String workspace) {
    public static Actor owner(Caller caller) {
        return new Actor(caller.subject(), caller.workspace());
    }

    public static Actor system(String name) {
        return new Actor(name, null);
    }
}
