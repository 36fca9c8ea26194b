package io.waymark.create.importing;

import static java.util.Objects.requireNonNullElse;

import io.waymark.tabular.links.ColumnLayout;
import io.waymark.tabular.links.Dates;
import io.waymark.tabular.links.LinkSource;
import io.waymark.tabular.links.Placement;
import org.jspecify.annotations.Nullable;

/**
 * What the caller says about a file, beyond what it says itself.
 *
 * @param caseSensitive overrides the source's case rule
 */
record ImportOptions(
        Placement placement,
        @Nullable LinkSource source,
        @Nullable Boolean caseSensitive,
        Dates.Order dateOrder,
        boolean allowShorteners,
        boolean dryRun) {
    LinkSource sourceOf(ColumnLayout layout) {
        return requireNonNullElse(source, layout.source());
    }
}
