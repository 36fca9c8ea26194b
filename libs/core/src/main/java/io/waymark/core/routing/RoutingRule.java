package io.waymark.core.routing;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * Sends some of a link's visitors elsewhere.
 *
 * @param name what stats call its clicks; without one, its place, as in {@code rule 2}
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record RoutingRule(@Nullable String name, Condition when, String url) {
    public String nameAt(int index) {
        return name == null ? "rule " + (index + 1) : name;
    }
}
