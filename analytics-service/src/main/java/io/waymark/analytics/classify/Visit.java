package io.waymark.analytics.classify;

import io.waymark.core.click.Click;

/**
 * A click once it is classified. From here on nothing knows the visitor's full address.
 *
 * @param click with its address truncated
 * @param asn the number of the visitor's network, or 0
 * @param visitor a salted hash of the full address and the user agent, good for one UTC day
 */
public record Visit(Click click, Cell cell, int asn, int visitor) {}
