package io.waymark.create.link.editing;

import com.google.common.base.Splitter;
import io.waymark.api.access.Caller;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.link.Link;
import io.waymark.create.link.Redaction;
import org.jspecify.annotations.Nullable;

/** A request's {@code If-Match}. A weak tag counts too, since a proxy that compresses answers weakens ours. */
record IfMatch(@Nullable String header) {
    private static final ProblemType STALE = new ProblemType(412, "link-changed", "The link has changed");

    Link require(Caller caller, Link link) {
        if (header == null || matches(header, link.version())) {
            return link;
        }
        String now = Redaction.appliesTo(caller) ? "another version" : "version " + link.version();
        throw STALE.at("If-Match", "The link is now at " + now + ". Read it again, then repeat the change.")
                .exception();
    }

    private static boolean matches(String header, long version) {
        return Splitter.on(',')
                .trimResults()
                .splitToStream(header)
                .anyMatch(tag -> tag.equals("*") || tag.matches("(W/)?\"?" + version + "\"?"));
    }
}
