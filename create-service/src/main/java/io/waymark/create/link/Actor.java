package io.waymark.create.link;

import io.waymark.api.access.Caller;
import io.waymark.core.link.Link;
import org.jspecify.annotations.Nullable;

/**
 * Who changes a link.
 *
 * @param workspace an owner's, whom a sunset or a suspension restricts; null for Waymark itself and its moderators
 * @param audited false for the steps of a job whose start is its one event
 */
public record Actor(String name, @Nullable String workspace, boolean audited) {
    public static final Actor MODERATOR = system("moderator");

    public static Actor owner(Caller caller) {
        return new Actor(caller.subject(), caller.workspace(), true);
    }

    public static Actor system(String name) {
        return new Actor(name, null, true);
    }

    /** A link can move between the moment at which its owner is checked and that at which it is changed. */
    public boolean mayChange(Link link) {
        return workspace == null || workspace.equals(link.workspace());
    }
}
