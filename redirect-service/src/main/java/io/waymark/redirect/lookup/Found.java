package io.waymark.redirect.lookup;

import io.waymark.core.link.ServedLink;

/**
 * A link, and how old the knowledge of it is.
 *
 * @param asOf the database's time as of which it was true
 */
public record Found(ServedLink link, long asOf) {}
