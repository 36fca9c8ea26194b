package io.waymark.create.link.listing;

import java.util.List;

/**
 * A condition that no index serves in the list's order.
 *
 * @param lookups conditions that indexes do serve, in another order. A link that matches meets one of them at least.
 *     Empty if no index helps.
 */
record Filter(Fragment condition, List<Fragment> lookups) {
    static Filter unindexed(Fragment condition) {
        return new Filter(condition, List.of());
    }
}
