package io.waymark.export.mapping;

import org.jspecify.annotations.Nullable;

/**
 * Which links to read. Null means any.
 *
 * @param retiringOnly only those that the sunset has given an end date
 */
public record Scope(@Nullable String workspace, @Nullable String domain, boolean retiringOnly) {
    public static final Scope ALL = new Scope(null, null, false);
    public static final Scope RETIRING = new Scope(null, null, true);

    public Scope(@Nullable String workspace, @Nullable String domain) {
        this(workspace, domain, false);
    }
}
