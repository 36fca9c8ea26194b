package io.waymark.create.editing;

import com.google.common.base.Splitter;
import io.waymark.api.problem.ProblemType;
import io.waymark.create.link.Link;
import org.jspecify.annotations.Nullable;

/** A request's {@code If-Match}. A weak tag counts too, since a proxy that compresses answers weakens ours. */
record IfMatch(@Nullable String header) {
    private static final ProblemType STALE = new ProblemType(412, "link-changed", "The link has changed");

    Link require(Link link) {
        if (header == null || matches(header, link.version())) {
            return link;
        }
        throw STALE.at(
                        "If-Match",
                        "The link is now at version " + link.version() + ". Read it again, then repeat the change.")
                .exception();
    }

    private static boolean matches(String header, long version) {
        return Splitter.on(',')
                .trimResults()
                .splitToStream(header)
                .anyMatch(tag -> tag.equals("*") || tag.matches("(W/)?\"?" + version + "\"?"));
    }
}
