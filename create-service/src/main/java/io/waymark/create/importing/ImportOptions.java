package io.waymark.create.importing;

import io.waymark.tabular.links.LinkSource;
import org.jspecify.annotations.Nullable;

/**
 * What the caller says about a file, beyond what it says itself.
 *
 * @param domain puts every row on this domain
 * @param caseSensitive overrides the source's case rule
 */
record ImportOptions(
        @Nullable String domain,
        @Nullable LinkSource source,
        @Nullable Boolean caseSensitive,
        Dates.Order dateOrder,
        boolean dryRun) {}
