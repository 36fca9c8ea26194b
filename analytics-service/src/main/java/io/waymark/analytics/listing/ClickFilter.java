package io.waymark.analytics.listing;

import io.waymark.analytics.classify.Visit;
import io.waymark.core.click.Click;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which of a workspace's clicks are wanted. Times are epoch milliseconds, and {@code to} is not included.
 *
 * @param code a stored spelling
 * @param firstOnly only each campaign link's first click by a person
 */
record ClickFilter(
        String workspace,
        @Nullable String domain,
        @Nullable String code,
        @Nullable String campaign,
        long from,
        long to,
        boolean firstOnly) {
    boolean takes(Visit visit) {
        Click click = visit.click();
        return click.atMillis() >= from
                && click.atMillis() < to
                && (domain == null || domain.equals(click.domain()))
                && (code == null || code.equals(click.code()))
                && (campaign == null || campaign.equals(click.campaign()))
                && (!firstOnly || (visit.cell().isPerson() && !click.campaign().isEmpty()));
    }

    /** A row that has any such click has all of these. */
    List<Integer> keys() {
        return Stream.concat(Stream.ofNullable(code), Stream.ofNullable(campaign))
                .map(ListingIndexer::keyOf)
                .toList();
    }
}
