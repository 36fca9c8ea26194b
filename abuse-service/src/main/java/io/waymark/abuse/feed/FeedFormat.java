package io.waymark.abuse.feed;

/** How a feed is written. */
public enum FeedFormat {
    /** CSV under {@code #} comments, with the URL third; or its plain list of URLs. */
    URLHAUS,
    /** A URL a line. */
    OPENPHISH,
    /** CSV with a column named {@code url}. */
    PHISHTANK,
    /** An address, then host names. */
    HOSTS,
    /** A host name a line. */
    DOMAINS
}
